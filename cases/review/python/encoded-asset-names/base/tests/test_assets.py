import tempfile
import unittest
from pathlib import Path

from assets import read_asset


class AssetTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name, "assets")
        self.root.mkdir()

    def test_plain_name(self):
        (self.root / "site.css").write_bytes(b"css")
        self.assertEqual(read_asset(self.root, "site.css"), b"css")

    def test_parent_folder(self):
        (self.root.parent / "settings.ini").write_bytes(b"ini")
        self.assertIsNone(read_asset(self.root, "../settings.ini"))
