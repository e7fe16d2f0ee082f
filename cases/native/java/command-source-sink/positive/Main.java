import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String word = request.getParameter("word"); // @source
        String[] command = {"sh", "-c", "grep -c -F -e " + word + " app.log"}; // @sink
        Process process = Runtime.getRuntime().exec(command); // @sink
        response.setContentType("text/plain");
        process.getInputStream().transferTo(response.getOutputStream());
    }
}
