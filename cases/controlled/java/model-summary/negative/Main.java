public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String option = source(); // @source
        String resolved = System.getProperty(option, "editor.font");
        sink(resolved); // @sink
    }
}
