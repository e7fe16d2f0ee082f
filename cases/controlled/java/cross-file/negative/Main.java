public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String product = source(); // @source
        String tag = Helper.label(product, "shelf");
        sink(tag); // @sink
    }
}
