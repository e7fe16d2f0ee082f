import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.springframework.expression.Expression;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.expression.spel.support.StandardEvaluationContext;

public class Main extends HttpServlet {
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String line = request.getReader().readLine(); // @source
        StandardEvaluationContext context = new StandardEvaluationContext();
        context.setVariable("line", line);
        Expression rule = new SpelExpressionParser().parseExpression("'" + line + "'.length() > 80"); // @sink
        Boolean overlong = rule.getValue(context, Boolean.class); // @sink
        response.setContentType("text/plain");
        response.getWriter().println(overlong);
    }
}
