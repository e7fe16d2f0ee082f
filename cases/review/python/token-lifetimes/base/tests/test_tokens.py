import unittest

from tokens import Tokens


class TokensTest(unittest.TestCase):
    def setUp(self):
        self.now = 1000
        self.tokens = Tokens(lambda: self.now)

    def test_single_use(self):
        token = self.tokens.issue(7)
        self.assertEqual(self.tokens.redeem(token), 7)
        self.assertIsNone(self.tokens.redeem(token))
