public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static class Note {
        String body = "blank";
    }

    public static void main(String[] args) {
        Note inbox = new Note();
        Note outbox = new Note();
        Note view = outbox;
        view.body = source(); // @source
        sink(inbox.body); // @sink
    }
}
