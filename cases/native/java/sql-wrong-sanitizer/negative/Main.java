import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        String product = request.getParameter("product"); // @source
        String escaped = product.replace("'", "''");
        response.setContentType("text/plain");
        try (Connection connection = DriverManager.getConnection("jdbc:h2:./shop")) {
            String sql = "SELECT category FROM products WHERE name = '" + escaped + "'"; // @sink
            ResultSet rows = connection.createStatement().executeQuery(sql); // @sink
            while (rows.next()) {
                response.getWriter().println(rows.getString(1));
            }
        } catch (SQLException error) {
            throw new ServletException(error);
        }
    }
}
