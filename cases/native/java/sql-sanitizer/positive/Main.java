import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;

public class Main {
    public static void main(String[] args) throws SQLException {
        String id = args[0]; // @source
        try (Connection connection = DriverManager.getConnection("jdbc:h2:./shop")) {
            String sql = "SELECT name FROM products WHERE id = " + String.valueOf(id); // @sink
            ResultSet rows = connection.createStatement().executeQuery(sql); // @sink
            while (rows.next()) {
                System.out.println(rows.getString(1));
            }
        }
    }
}
