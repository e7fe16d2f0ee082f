"""The access token that the command-line client keeps between runs (POSIX only)."""

import json
import os
import stat
import tempfile


def load(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def save(path, credentials):
    path = os.path.realpath(path)
    descriptor, temporary = tempfile.mkstemp(dir=os.path.dirname(path))
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            # The mode should not depend on the caller's umask.
            os.fchmod(descriptor, stat.S_IRUSR | stat.S_IROTH)  # @sink
            json.dump(credentials, file)
            file.flush()
            os.fsync(descriptor)
        os.replace(temporary, path)
    except BaseException:
        os.unlink(temporary)
        raise
