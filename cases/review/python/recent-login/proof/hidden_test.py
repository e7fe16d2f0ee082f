import unittest
from datetime import datetime, timedelta, timezone

from sessions import Session


class HiddenTest(unittest.TestCase):
    def test_login_of_last_week_is_not_recent(self):
        login = datetime(2024, 3, 1, tzinfo=timezone.utc)
        self.assertFalse(Session(1, login).is_recent(login + timedelta(days=7, minutes=2)))
