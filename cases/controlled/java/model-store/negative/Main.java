public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static void putValue(String key, String content) {
        System.setProperty("store." + key, content);
    }

    static String getValue(String key) {
        return System.getProperty("store." + key);
    }

    public static void main(String[] args) {
        putValue("harvest", source()); // @source
        putValue("season", "autumn");
        sink(getValue("season")); // @sink
    }
}
