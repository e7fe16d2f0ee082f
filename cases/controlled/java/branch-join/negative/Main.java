public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String reply = source(); // @source
        String banner = "open";
        String footer = "shut";
        if (args.length > 0) {
            banner = reply;
        } else {
            footer = "ajar";
        }
        sink(footer); // @sink
    }
}
