import tarfile
import tempfile
import unittest
from pathlib import Path

from build import build


class HiddenTest(unittest.TestCase):
    def test_local_settings_are_not_published(self):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            (root / "stacks").mkdir()
            (root / "stacks/app.py").write_text("")
            (root / "stacks/.env").write_text("MAIL_KEY=placeholder")
            build(root, root / "a.tar")
            with tarfile.open(root / "a.tar") as archive:
                self.assertEqual(archive.getnames(), ["stacks/app.py"])
