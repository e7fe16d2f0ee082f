public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static void decline(String message) {
        throw new IllegalStateException(message);
    }

    public static void main(String[] args) {
        String account = source(); // @source
        String reason = "overdrawn";
        try {
            decline(reason);
        } catch (IllegalStateException error) {
            sink(error.getMessage()); // @sink
        }
    }
}
