import unittest

from links import make_token, read_token


class HiddenTest(unittest.TestCase):
    def test_no_prefix_of_a_token_is_accepted(self):
        token = make_token(b"k" * 32, 41)
        for end in range(len(token)):
            self.assertIsNone(read_token(b"k" * 32, token[:end]))
