import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String tag = request.getParameter("tag"); // @source
        StringBuilder items = new StringBuilder();
        items.append("<li>").append(tag).append("</li>"); // @sink
        items.setLength(0);
        items.insert(0, "<ul><li>news</li>").append("</ul>");
        response.setContentType("text/html;charset=UTF-8");
        response.getWriter().write(items.toString()); // @sink
    }
}
