public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static String lookup() {
        String cached = "harbour";
        String fetched = source(); // @source
        return fetched;
    }

    public static void main(String[] args) {
        sink(lookup()); // @sink
    }
}
