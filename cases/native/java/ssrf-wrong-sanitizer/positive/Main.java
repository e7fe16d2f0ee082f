import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.owasp.encoder.Encode;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String suffix = request.getParameter("suffix"); // @source
        String tail = Encode.forHtml(suffix);
        URLConnection connection = new URL("http://127.0.0.1:8098" + tail).openConnection(); // @sink
        InputStream body = connection.getInputStream(); // @sink
        response.setContentType("text/plain");
        try (body) {
            body.transferTo(response.getOutputStream());
        }
    }
}
