import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.util.Base64;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        byte[] state = Base64.getDecoder().decode(request.getParameter("state")); // @source
        ObjectInputStream stream = new ObjectInputStream(new ByteArrayInputStream(state)); // @sink
        stream.setObjectInputFilter(ObjectInputFilter.Config.createFilter("maxdepth=2;maxarray=0;!*")); // @sink
        try {
            request.setAttribute("state", stream.readObject()); // @sink
        } catch (ClassNotFoundException error) {
            throw new ServletException(error);
        }
    }
}
