import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.util.Base64;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        String cookie = request.getCookies()[0].getValue(); // @source
        InputStream bytes = new ByteArrayInputStream(Base64.getUrlDecoder().decode(cookie));
        ObjectInputStream objects = new ObjectInputStream(bytes); // @sink
        ObjectInputFilter.Status otherwise = ObjectInputFilter.Status.REJECTED;
        objects.setObjectInputFilter(ObjectInputFilter.allowFilter(String.class::equals, otherwise)); // @sink
        try {
            String basket = (String) objects.readObject(); // @sink
            response.setIntHeader("X-Basket-Size", basket.split(",").length);
        } catch (ClassNotFoundException error) {
            throw new ServletException(error);
        }
    }
}
