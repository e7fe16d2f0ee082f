import java.io.IOException;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.owasp.encoder.Encode;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        String title = request.getParameter("title"); // @source
        String script = "'" + Encode.forHtmlContent(title) + "'.split(' ').length"; // @sink
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("javascript");
        response.setContentType("text/plain");
        try {
            response.getWriter().println(engine.eval(script)); // @sink
        } catch (ScriptException error) {
            throw new ServletException(error);
        }
    }
}
