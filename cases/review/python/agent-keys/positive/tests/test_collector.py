import unittest

from auth import new_key
from collector import ingest


class IngestTest(unittest.TestCase):
    def setUp(self):
        self.keys = {"web1": new_key(), "web2": new_key()}

    def status(self, credentials):
        return ingest(self.keys, "Bearer " + credentials, 1, [])

    def test_own_key(self):
        self.assertEqual(self.status("web1:" + self.keys["web1"]), 204)

    def test_key_of_another_agent(self):
        self.assertEqual(self.status("web1:" + self.keys["web2"]), 401)

    def test_missing_parts(self):
        for credentials in ("", "web1", "web1:", "web3:" + self.keys["web1"]):
            self.assertEqual(self.status(credentials), 401)
