import java.io.IOException;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public class Main extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        String quantity = request.getParameter("quantity"); // @source
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("javascript");
        engine.put("quantity", quantity);
        response.setContentType("text/plain");
        try {
            Object total = engine.eval("4.5 * " + quantity); // @sink
            response.getWriter().println(total);
        } catch (ScriptException error) {
            throw new ServletException(error);
        }
    }
}
