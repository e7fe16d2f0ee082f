import unittest

from widgets import locked, script_tag


class LockTest(unittest.TestCase):
    def test_entries_are_complete(self):
        for entry in locked().values():
            self.assertRegex(entry["sha256"], "^[0-9a-f]{64}$")
            self.assertIn('<script src="https://', script_tag(entry))

    def test_address_names_the_locked_version(self):
        for name, entry in locked().items():
            self.assertIn(f"/{name}/{entry['version']}/", entry["url"])
