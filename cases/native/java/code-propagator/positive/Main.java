import java.util.List;
import java.util.stream.Collectors;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

public class Main {
    public static void main(String[] args) throws ScriptException {
        List<String> numbers = List.of(args); // @source
        String terms = numbers.stream()
                .map(String::strip)
                .map(Object::toString)
                .collect(Collectors.joining(", ", "Math.max(", ")"));
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("javascript");
        System.out.println(engine.eval(terms)); // @sink
    }
}
