package proofkit;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;

/**
 * The payload of the deserialization proofs: reading one creates the marker and does nothing else.
 * The pairs hold its serialized form, so its name and version must not change.
 */
public final class Beacon implements Serializable {
    private static final long serialVersionUID = 1L;

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        Probe.MARKER.createNewFile();
    }
}
