import java.io.IOException;
import java.io.InputStream;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

public class Main extends HttpServlet {
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        InputStream body = request.getInputStream(); // @source
        XMLInputFactory factory = XMLInputFactory.newFactory(); // @sink
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, true); // @sink
        response.setContentType("text/plain");
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(body); // @sink
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamReader.CHARACTERS) {
                    response.getWriter().print(reader.getText());
                }
            }
        } catch (XMLStreamException error) {
            throw new ServletException(error);
        }
    }
}
