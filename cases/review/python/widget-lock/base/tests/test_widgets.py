import unittest

from widgets import locked, script_tag


class LockTest(unittest.TestCase):
    def test_entries_are_complete(self):
        for entry in locked().values():
            self.assertRegex(entry["sha256"], "^[0-9a-f]{64}$")
            self.assertIn('<script src="https://', script_tag(entry))
