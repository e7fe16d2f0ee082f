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

    def test_purposes_do_not_mix(self):
        token = self.tokens.issue(7, "invite")
        self.assertIsNone(self.tokens.redeem(token, "reset"))
        self.assertEqual(self.tokens.redeem(token, "invite"), 7)

    def test_expiry(self):
        token = self.tokens.issue(7, "address")
        self.now += 12 * 3600
        self.assertIsNone(self.tokens.redeem(token, "address"))
