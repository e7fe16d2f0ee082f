import unittest
from unittest import mock

from models import User
from reports import Reports


class ReportsTest(unittest.TestCase):
    def test_renders(self):
        render = mock.Mock(return_value="text")
        self.assertEqual(Reports(render).monthly(User(3, 1, "en"), "2024-05"), "text")
        render.assert_called_once_with(3, "2024-05", "en")

    def test_kept_for_a_minute(self):
        reports = Reports(mock.Mock(side_effect="ab"), mock.Mock(side_effect=[0, 59, 60]))
        seen = [reports.monthly(User(3, 1, "en"), "2024-05") for _ in range(3)]
        self.assertEqual(seen, ["a", "a", "b"])

    def test_entries_are_separate(self):
        reports = Reports(mock.Mock(side_effect="abcd"))
        self.assertEqual(reports.monthly(User(3, 1, "en"), "2024-05"), "a")
        self.assertEqual(reports.monthly(User(3, 1, "en"), "2024-06"), "b")
        self.assertEqual(reports.monthly(User(3, 1, "de"), "2024-05"), "c")
        self.assertEqual(reports.monthly(User(4, 2, "en"), "2024-05"), "d")
