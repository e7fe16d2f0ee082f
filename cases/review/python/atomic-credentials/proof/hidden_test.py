import os
import tempfile
import unittest

from credentials import save


class HiddenTest(unittest.TestCase):
    def test_only_the_owner_has_access(self):
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "credentials.json")
            save(path, {"token": "one"})
            self.assertEqual(os.stat(path).st_mode & 0o077, 0)
