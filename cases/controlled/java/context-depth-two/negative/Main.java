public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static String carry(String load) {
        return load;
    }

    static String dispatch(String item) {
        return carry(item);
    }

    public static void main(String[] args) {
        String parcel = dispatch("compass");
        String letter = dispatch(source()); // @source
        sink(parcel); // @sink
    }
}
