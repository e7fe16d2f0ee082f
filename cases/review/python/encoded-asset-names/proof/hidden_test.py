import tempfile
import unittest
from pathlib import Path

from assets import read_asset


class HiddenTest(unittest.TestCase):
    def test_encoded_paths_stay_in_the_folder(self):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder, "assets")
            root.mkdir()
            outside = Path(folder, "settings.ini")
            outside.write_bytes(b"ini")
            absolute = str(outside).replace("/", "%2f")
            for path in ("%2e%2e/settings.ini", "%252e%252e/settings.ini", absolute):
                self.assertIsNone(read_asset(root, path))
