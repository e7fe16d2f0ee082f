import java.security.MessageDigest;

public class Main {
    public static void main(String[] args) throws Exception {
        String text = System.getenv("INPUT");
        Runtime.getRuntime().exec("ls " + text); // @sink
        MessageDigest digest = MessageDigest.getInstance("MD5"); // @sink
        System.out.println(digest.digest(text.getBytes("UTF-8")).length);
    }
}
