import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    private static final Path ROOT = Path.of("manuals").toAbsolutePath();

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String manual = request.getParameter("manual"); // @source
        Path joined = ROOT.resolve(manual); // @sink
        Path normalized = joined.normalize();
        if (!normalized.startsWith(ROOT)) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
            return;
        }
        response.setContentType("application/octet-stream");
        Files.copy(normalized, response.getOutputStream()); // @sink
    }
}
