import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class Main {
    public static void main(String[] args) throws IOException {
        String job = Files.readString(Path.of("job.txt")).strip(); // @source
        List<String> names = new ArrayList<>();
        names.add("summary.txt");
        names.add(job.substring(job.indexOf('=') + 1));
        Path report = Path.of("reports").resolve(names.get(0)); // @sink
        System.out.println(Files.readString(report)); // @sink
    }
}
