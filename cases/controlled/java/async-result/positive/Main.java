import java.util.concurrent.CompletableFuture;

public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    public static void main(String[] args) {
        String query = source(); // @source
        CompletableFuture<String> remote = CompletableFuture.supplyAsync(() -> query);
        CompletableFuture<String> local = CompletableFuture.supplyAsync(() -> "almanac");
        sink(remote.join()); // @sink
    }
}
