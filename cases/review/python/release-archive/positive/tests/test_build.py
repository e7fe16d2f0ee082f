import os
import tarfile
import tempfile
import unittest
from pathlib import Path

from build import build


class BuildTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        (self.root / "stacks").mkdir()
        for name in ("app.py", "app.pyc", "server.pem"):
            (self.root / "stacks" / name).write_text(name)

    def test_contents(self):
        build(self.root, self.root / "a.tar")
        with tarfile.open(self.root / "a.tar") as archive:
            self.assertEqual(archive.getnames(), ["stacks/app.py"])

    def test_reproducible(self):
        build(self.root, self.root / "a.tar")
        os.utime(self.root / "stacks/app.py", (1, 1))
        os.chmod(self.root / "stacks/app.py", 0o600)
        build(self.root, self.root / "b.tar")
        self.assertEqual((self.root / "a.tar").read_bytes(), (self.root / "b.tar").read_bytes())
