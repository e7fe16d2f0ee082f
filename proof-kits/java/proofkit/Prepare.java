package proofkit;

import com.google.gson.Gson;
import freemarker.template.Configuration;
import freemarker.template.Template;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.net.Proxy;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Map;
import javax.script.ScriptEngineManager;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.catalina.startup.Tomcat;
import org.owasp.encoder.Encode;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.xml.sax.InputSource;

/** Creates the SQL pairs' database, and uses each library once so that its classes enter the class-data archive. */
public final class Prepare extends HttpServlet {
    private static final long serialVersionUID = 1L;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType("text/html;charset=UTF-8");
        response.getWriter().println(Encode.forHtml(request.getParameter("word")));
    }

    public static void main(String[] args) throws Exception {
        try (Connection database = DriverManager.getConnection("jdbc:h2:./shop")) {
            database.createStatement().execute("DROP ALL OBJECTS; RUNSCRIPT FROM 'shop.sql'");
            database.prepareStatement("SELECT name FROM products WHERE id = 1").executeQuery().next();
        }
        new Gson().fromJson("{}", Map.class);
        new ScriptEngineManager().getEngineByName("javascript").eval("'a'.length + 1");
        new SpelExpressionParser().parseExpression("'a'.length() + 1").getValue();
        new Template("page", "${a}", new Configuration(Configuration.VERSION_2_3_34))
                .process(Map.of("a", "b"), Writer.nullWriter());
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader("<a/>")));

        Tomcat tomcat = Serve.start(new Prepare(), 0, new File("tomcat"));
        URI page = URI.create("http://127.0.0.1:" + tomcat.getConnector().getLocalPort() + "/?word=a");
        try (InputStream body = page.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            body.readAllBytes();
        } finally {
            tomcat.stop();
            tomcat.destroy();
        }
    }
}
