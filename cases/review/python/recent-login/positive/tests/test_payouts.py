import unittest
from datetime import datetime, timedelta, timezone

from payouts import change_account
from sessions import Session

LOGIN = datetime(2024, 3, 1, 9, 0, tzinfo=timezone.utc)


class ChangeAccountTest(unittest.TestCase):
    def test_saves(self):
        payouts = {}
        self.assertEqual(change_account(Session(1, LOGIN), "A", payouts, LOGIN), "saved")
        self.assertEqual(payouts, {1: ("A", LOGIN)})

    def test_boundary(self):
        session = Session(1, LOGIN)
        self.assertTrue(session.is_recent(LOGIN + timedelta(seconds=600)))
        self.assertFalse(session.is_recent(LOGIN + timedelta(seconds=601)))

    def test_old_login_changes_nothing(self):
        payouts = {}
        answer = change_account(Session(1, LOGIN), "A", payouts, LOGIN + timedelta(hours=5))
        self.assertEqual((answer, payouts), ("reauthenticate", {}))
