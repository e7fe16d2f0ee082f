import hmac
import unittest

from links import make_token, read_token

KEY = b"k" * 32


class TokenTest(unittest.TestCase):
    def test_round_trip(self):
        self.assertEqual(read_token(KEY, make_token(KEY, 41)), 41)

    def test_other_key(self):
        self.assertIsNone(read_token(b"j" * 32, make_token(KEY, 41)))

    def test_new_tokens_are_short(self):
        self.assertEqual(len(make_token(KEY, 41)), 35)

    def test_long_tokens_still_work(self):
        tag = hmac.new(KEY, b"41", "sha256").hexdigest()
        self.assertEqual(read_token(KEY, "41." + tag), 41)

    def test_clipped_token(self):
        self.assertIsNone(read_token(KEY, make_token(KEY, 41)[:-8]))
