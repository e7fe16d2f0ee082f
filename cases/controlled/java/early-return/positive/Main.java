public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String ticket = source(); // @source
        String status;
        if (args.length == 0) {
            status = "cancelled";
            System.err.println(status.length());
            return;
        }
        status = ticket;
        sink(status); // @sink
    }
}
