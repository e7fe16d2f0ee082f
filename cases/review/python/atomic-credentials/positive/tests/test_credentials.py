import os
import tempfile
import unittest

from credentials import load, save


class SaveTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = os.path.join(folder.name, "credentials.json")

    def test_replaces(self):
        save(self.path, {"token": "one"})
        save(self.path, {"token": "two"})
        self.assertEqual(load(self.path), {"token": "two"})

    def test_failed_write_keeps_the_old_file(self):
        save(self.path, {"token": "one"})
        with self.assertRaises(TypeError):
            save(self.path, {"token": object()})
        self.assertEqual(load(self.path), {"token": "one"})
        self.assertEqual(os.listdir(os.path.dirname(self.path)), ["credentials.json"])
