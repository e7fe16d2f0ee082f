import unittest

from collector import ingest


class IngestTest(unittest.TestCase):
    def test_key(self):
        self.assertEqual(ingest("abc", "Bearer abc", 1, []), 204)
        self.assertEqual(ingest("abc", "Bearer abd", 1, []), 401)
