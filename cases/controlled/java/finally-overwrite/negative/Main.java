public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String signal = source(); // @source
        String phase;
        try {
            phase = signal;
        } finally {
            phase = "running";
        }
        sink(phase); // @sink
    }
}
