import unittest

from webhooks import sign, verify

BODY = b'{"event": "paid"}'


def header(secret):
    return "sha256=" + sign(secret, BODY)


class VerifyTest(unittest.TestCase):
    def test_current_secret(self):
        self.assertTrue(verify(b"new", BODY, header(b"new")))

    def test_changed_body(self):
        self.assertFalse(verify(b"new", b"{}", header(b"new")))

    def test_both_secrets_work_during_rotation(self):
        for secret in (b"new", b"old"):
            self.assertTrue(verify(b"new", BODY, header(secret), previous=b"old"))

    def test_old_secret_stops_working_afterwards(self):
        self.assertFalse(verify(b"new", BODY, header(b"old")))

    def test_malformed_header_during_rotation(self):
        self.assertFalse(verify(b"new", BODY, "sha256=", previous=b"old"))
