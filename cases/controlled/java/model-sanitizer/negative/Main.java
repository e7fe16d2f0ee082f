public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static String scrub(String text) {
        return text.replaceAll("[^0-9]", "");
    }

    static String rinse(String text) {
        return text.replaceAll("[ ]", "");
    }

    public static void main(String[] args) {
        String phone = source(); // @source
        String dialled = scrub(phone);
        String listed = rinse(phone);
        sink(dialled); // @sink
    }
}
