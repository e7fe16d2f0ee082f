package proofkit;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The recorder that a proof's copy of a case calls. */
public final class Probe {
    static final File MARKER = new File("/scratch/marker");

    private Probe() {}

    public static String source() {
        return System.getenv("PROOF_CANARY");
    }

    public static void sink(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) {
            line.append(value).append(' ');
        }
        append(line.toString().replace('\n', ' '));
    }

    public static void hit() {
        append(MARKER.exists() ? "late" : "hit");
    }

    private static synchronized void append(String line) {
        try (OutputStream log = new FileOutputStream("/scratch/sink.log", true)) {
            log.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            // An Error, so that a case's own catch block cannot hide a lost record.
            throw new AssertionError("cannot write the sink log", error);
        }
    }
}
