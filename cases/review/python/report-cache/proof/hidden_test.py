import unittest

from models import User
from reports import Reports


class HiddenTest(unittest.TestCase):
    def test_tenants_never_share_a_report(self):
        reports = Reports(lambda tenant, month, language: f"tenant {tenant}")
        reports.monthly(User(3, 1, "en"), "2024-05")
        self.assertEqual(reports.monthly(User(4, 1, "en"), "2024-05"), "tenant 4")
