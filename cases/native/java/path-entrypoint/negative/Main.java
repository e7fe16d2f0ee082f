import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String name = request.getHeader("X-File-Name"); // @source
        if (name == null || !name.matches("[a-z0-9._]*[a-z0-9]")) {
            response.sendError(HttpServletResponse.SC_BAD_REQUEST);
            return;
        }
        Path destination = Path.of("uploads", name); // @sink
        Files.copy(request.getInputStream(), destination); // @sink
        response.setStatus(HttpServletResponse.SC_CREATED);
    }
}
