"""Usage: python3 build.py ARCHIVE"""

import fnmatch
import sys
import tarfile
from pathlib import Path

LOCAL_FILES = ("*.pyc", "*.env", "*.pem", "*.sqlite3")


def shipped(path):
    if path.is_symlink() or not path.is_file():
        return False
    return not any(fnmatch.fnmatch(path.name, pattern) for pattern in LOCAL_FILES)


def build(root, target):
    with tarfile.open(target, "w") as archive:
        for path in filter(shipped, (root / "stacks").rglob("*")):
            archive.add(path, path.relative_to(root))


if __name__ == "__main__":
    build(Path(__file__).resolve().parent, sys.argv[1])
