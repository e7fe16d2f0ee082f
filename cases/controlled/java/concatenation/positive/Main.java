public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String guest = source(); // @source
        String host = "Mirabel";
        String welcome = "Welcome, " + guest + "!";
        String farewell = "See you, " + host + ".";
        sink(welcome); // @sink
    }
}
