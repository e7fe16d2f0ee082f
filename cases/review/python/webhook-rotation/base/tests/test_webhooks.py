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
