import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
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
        String category = request.getParameter("category"); // @source
        response.setContentType("text/plain");
        try (Connection connection = DriverManager.getConnection("jdbc:h2:./shop")) {
            String sql = "SELECT name FROM products WHERE id > ? AND category = ?"; // @sink
            PreparedStatement statement = connection.prepareStatement(sql); // @sink
            statement.setInt(1, 0);
            statement.setString(2, category);
            ResultSet rows = statement.executeQuery(); // @sink
            while (rows.next()) {
                response.getWriter().println(rows.getString(1));
            }
        } catch (SQLException error) {
            throw new ServletException(error);
        }
    }
}
