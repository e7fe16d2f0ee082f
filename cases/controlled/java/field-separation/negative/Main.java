public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    static class Book {
        String title;
        String genre;
    }

    public static void main(String[] args) {
        Book book = new Book();
        book.title = source(); // @source
        book.genre = "atlas";
        sink(book.genre); // @sink
    }
}
