public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static class Locker {
        String contents;
    }

    public static void main(String[] args) {
        Locker upper = new Locker();
        Locker lower = new Locker();
        upper.contents = "boots";
        lower.contents = source(); // @source
        sink(lower.contents); // @sink
    }
}
