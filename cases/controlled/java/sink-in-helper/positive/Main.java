public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static void announce(String headline, String detail) {
        sink(headline); // @sink
    }

    public static void main(String[] args) {
        String comment = source(); // @source
        announce(comment, "bulletin");
    }
}
