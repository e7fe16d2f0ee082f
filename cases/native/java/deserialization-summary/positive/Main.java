import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.HexFormat;

public class Main {
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        String snapshot = System.getenv("SNAPSHOT"); // @source
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (ObjectOutputStream writer = new ObjectOutputStream(buffer)) {
            writer.writeObject(snapshot);
        }
        String checkpoint = HexFormat.of().formatHex(buffer.toByteArray());
        byte[] bytes = HexFormat.of().parseHex(snapshot);
        ObjectInputStream reader = new ObjectInputStream(new ByteArrayInputStream(bytes)); // @sink
        System.out.println(reader.readObject()); // @sink
    }
}
