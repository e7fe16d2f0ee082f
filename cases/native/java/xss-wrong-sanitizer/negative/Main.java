import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.owasp.encoder.Encode;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String email = request.getParameter("email"); // @source
        String field = "<input name=\"email\" value=\"" + Encode.forHtmlAttribute(email) + "\">"; // @sink
        response.setContentType("text/html;charset=UTF-8");
        response.getWriter().print(field); // @sink
    }
}
