public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static String echo(String sound) {
        return sound;
    }

    public static void main(String[] args) {
        String morning = echo(source()); // @source
        String evening = echo("lantern");
        sink(evening); // @sink
    }
}
