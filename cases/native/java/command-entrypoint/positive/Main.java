import java.io.IOException;
import java.util.regex.Pattern;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    private static final Pattern ZONE = Pattern.compile("[A-Z][A-Za-z_]{1,30}");

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String zone = request.getHeader("X-Time-Zone"); // @source
        if (zone == null || !ZONE.matcher(zone).find()) {
            response.sendError(HttpServletResponse.SC_BAD_REQUEST);
            return;
        }
        Process process = new ProcessBuilder("sh", "-c", "TZ=" + zone + " date +%H:%M").start(); // @sink
        response.setContentType("text/plain");
        process.getInputStream().transferTo(response.getOutputStream());
    }
}
