import unittest

from redirects import DASHBOARD, after_sign_in


class RedirectTest(unittest.TestCase):
    def test_main_site(self):
        target = "https://teamboard.example/settings"
        self.assertEqual(after_sign_in(target), target)

    def test_elsewhere(self):
        for target in (
            "https://other.example/",
            "//other.example/",
        ):
            self.assertEqual(after_sign_in(target), DASHBOARD)
