import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    private static final Set<String> COLUMNS = Set.of("id", "name", "category");

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        String preferred = request.getCookies()[0].getValue(); // @source
        String column = COLUMNS.contains(preferred) ? preferred : "name";
        response.setContentType("text/plain");
        try (Connection connection = DriverManager.getConnection("jdbc:h2:./shop")) {
            Statement listing = connection.createStatement();
            ResultSet rows = listing.executeQuery("SELECT " + column + " FROM products"); // @sink
            while (rows.next()) {
                response.getWriter().println(rows.getString(1));
            }
        } catch (SQLException error) {
            throw new ServletException(error);
        }
    }
}
