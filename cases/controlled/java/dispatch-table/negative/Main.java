import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        Map<String, UnaryOperator<String>> actions = new HashMap<>();
        actions.put("north", step -> "glacier");
        actions.put("south", step -> step);
        String move = source(); // @source
        sink(actions.get("north").apply(move)); // @sink
    }
}
