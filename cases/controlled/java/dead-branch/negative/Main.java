public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String remark = source(); // @source
        String shown = "pending";
        int floors = 4;
        if (floors * 2 > 9) {
            shown = remark;
        }
        sink(shown); // @sink
    }
}
