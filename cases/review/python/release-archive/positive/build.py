"""Usage: python3 build.py ARCHIVE"""

import io
import sys
import tarfile
from pathlib import Path

LOCAL_FILES = (".pyc", ".env", ".pem", ".sqlite3")
TIME_STAMP = 1704067200


def shipped(path):
    if path.is_symlink() or not path.is_file():
        return False
    return not path.suffix.endswith(LOCAL_FILES)  # @sink


def build(root, target):
    paths = filter(shipped, (root / "stacks").rglob("*"))
    names = sorted(path.relative_to(root).as_posix() for path in paths)
    with tarfile.open(target, "w", format=tarfile.PAX_FORMAT) as archive:
        for name in names:
            data = (root / name).read_bytes()
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            entry.mtime = TIME_STAMP
            entry.mode = 0o644
            archive.addfile(entry, io.BytesIO(data))


if __name__ == "__main__":
    build(Path(__file__).resolve().parent, sys.argv[1])
