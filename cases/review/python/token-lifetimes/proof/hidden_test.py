import unittest

from tokens import Tokens


class HiddenTest(unittest.TestCase):
    def test_reset_token_is_dead_after_half_an_hour(self):
        now = [1000]
        tokens = Tokens(lambda: now[0])
        token = tokens.issue(7, "reset")
        now[0] += 1801
        self.assertIsNone(tokens.redeem(token, "reset"))
