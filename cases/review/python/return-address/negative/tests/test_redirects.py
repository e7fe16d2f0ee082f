import unittest

from redirects import DASHBOARD, after_sign_in


class RedirectTest(unittest.TestCase):
    def test_main_site(self):
        target = "https://teamboard.example/settings"
        self.assertEqual(after_sign_in(target), target)

    def test_workspace(self):
        target = "https://design-2.teamboard.example/boards/7"
        self.assertEqual(after_sign_in(target), target)

    def test_elsewhere(self):
        for target in (
            "https://other.example/",
            "//other.example/",
            "http://design.teamboard.example/",
            "https://design.teamboard.example.other.example/",
            "https://design.teamboard.example@other.example/",
        ):
            self.assertEqual(after_sign_in(target), DASHBOARD)
