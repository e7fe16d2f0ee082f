import unittest

from links import make_token, read_token

KEY = b"k" * 32


class TokenTest(unittest.TestCase):
    def test_round_trip(self):
        self.assertEqual(read_token(KEY, make_token(KEY, 41)), 41)

    def test_other_key(self):
        self.assertIsNone(read_token(b"j" * 32, make_token(KEY, 41)))
