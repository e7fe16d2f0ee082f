import unittest
from datetime import datetime, timezone

from payouts import change_account
from sessions import Session

LOGIN = datetime(2024, 3, 1, 9, 0, tzinfo=timezone.utc)


class ChangeAccountTest(unittest.TestCase):
    def test_saves(self):
        payouts = {}
        self.assertEqual(change_account(Session(1, LOGIN), "A", payouts, LOGIN), "saved")
        self.assertEqual(payouts, {1: ("A", LOGIN)})
