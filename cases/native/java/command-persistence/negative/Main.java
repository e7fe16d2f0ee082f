import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        getServletContext().setAttribute("weekly", "-a");
        getServletContext().setAttribute("daily", request.getParameter("flags")); // @source
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String flags = (String) getServletContext().getAttribute("weekly");
        Process process = Runtime.getRuntime().exec(new String[] {"sh", "-c", "ls " + flags + " | wc -l"}); // @sink
        response.setContentType("text/plain");
        process.getInputStream().transferTo(response.getOutputStream());
    }
}
