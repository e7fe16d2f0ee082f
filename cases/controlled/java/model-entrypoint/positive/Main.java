public class Main {
    static void sink(String value) {
        System.out.println(value);
    }

    public static void handle(String sender, String subject) { // @source
        String record = "received " + subject;
        sink(record); // @sink
    }
}
