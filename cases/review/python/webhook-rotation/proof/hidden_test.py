import unittest

from webhooks import verify


class HiddenTest(unittest.TestCase):
    def test_made_up_signature_is_refused_during_rotation(self):
        self.assertFalse(verify(b"new", b"{}", "sha256=" + "0" * 64, previous=b"old"))
