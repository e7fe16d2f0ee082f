import java.io.IOException;
import java.io.StringReader;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

public class Main extends HttpServlet {
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        String xml = request.getParameter("xml"); // @source
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance(); // @sink
        response.setContentType("text/plain");
        try {
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true); // @sink
            Document note = factory.newDocumentBuilder().parse(new InputSource(new StringReader(xml))); // @sink
            response.getWriter().println(note.getDocumentElement().getTextContent());
        } catch (ParserConfigurationException | SAXException error) {
            throw new ServletException(error);
        }
    }
}
