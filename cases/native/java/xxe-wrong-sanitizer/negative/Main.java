import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

public class Main {
    public static void main(String[] args) throws Exception {
        InputSource feed = new InputSource(System.in); // @source
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance(); // @sink
        parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true); // @sink
        DocumentBuilder parser = parsers.newDocumentBuilder(); // @sink
        Document document = parser.parse(feed); // @sink
        System.out.println(document.getDocumentElement().getTextContent().strip());
    }
}
