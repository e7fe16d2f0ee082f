public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String heading = "ledger";
        String entry = source(); // @source
        String draft = entry;
        String revision = draft;
        String edition = revision;
        sink(edition); // @sink
    }
}
