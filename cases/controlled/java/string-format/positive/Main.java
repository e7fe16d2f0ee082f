public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String region = "north";
        String depot = source(); // @source
        String line = String.format("%d crates for %s", 12, depot);
        sink(line); // @sink
    }
}
