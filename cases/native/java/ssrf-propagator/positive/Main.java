import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

public class Main {
    public static void main(String[] args) throws IOException {
        String mirror = "127.0.0.1:8098";
        String peer = System.getenv("PEER"); // @source
        String query = URLEncoder.encode(mirror, StandardCharsets.UTF_8);
        URL address = new URL("http://%s/status?from=%s".formatted(peer, query)); // @sink
        HttpURLConnection connection = (HttpURLConnection) address.openConnection(); // @sink
        System.out.println(connection.getResponseCode()); // @sink
    }
}
