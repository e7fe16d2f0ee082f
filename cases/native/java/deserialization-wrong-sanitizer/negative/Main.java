import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.util.Base64;

public class Main {
    private static final String CLASSES = "java.lang.Integer;java.lang.Number;!*";

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        InputStream encoded = Base64.getMimeDecoder().wrap(System.in); // @source
        ObjectInputStream input = new ObjectInputStream(encoded); // @sink
        input.setObjectInputFilter(ObjectInputFilter.Config.createFilter("maxdepth=2;maxarray=0;" + CLASSES)); // @sink
        Object score = input.readObject(); // @sink
        System.out.println(score);
    }
}
