import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String section = request.getParameter("section"); // @source
        String target = "/" + section.replaceAll("[^A-Za-z0-9]", ""); // @sink
        response.sendRedirect(target); // @sink
    }
}
