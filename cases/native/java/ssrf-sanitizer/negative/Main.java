import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Set;

public class Main {
    private static final Set<String> ENDPOINTS = Set.of("http://127.0.0.1:8098/live", "http://127.0.0.1:8098/ready");

    public static void main(String[] args) throws IOException, InterruptedException {
        String endpoint = args[0]; // @source
        if (!ENDPOINTS.contains(endpoint)) {
            throw new IllegalArgumentException("unknown endpoint");
        }
        HttpRequest ping = HttpRequest.newBuilder(URI.create(endpoint)).build(); // @sink
        HttpClient client = HttpClient.newHttpClient();
        System.out.println(client.send(ping, HttpResponse.BodyHandlers.discarding()).statusCode()); // @sink
    }
}
