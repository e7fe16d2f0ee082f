public class Main {
    static String readMessage() {
        return System.getenv("INPUT");
    }

    static String readNotice() {
        return "closed on Sundays";
    }

    static void publish(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String notice = readNotice();
        String message = readMessage(); // @source
        publish(notice); // @sink
    }
}
