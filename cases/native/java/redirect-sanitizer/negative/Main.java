import java.io.IOException;
import java.util.List;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    private static final List<String> PAGES = List.of("/basket", "/orders");

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String back = request.getParameter("back"); // @source
        if (back == null || PAGES.stream().noneMatch(back::equals)) {
            back = "/";
        }
        response.sendRedirect(back); // @sink
    }
}
