public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String left = source(); // @source
        String right = "anchor";
        String spare = left;
        left = right;
        right = spare;
        sink(left); // @sink
    }
}
