import unittest

from redirects import DASHBOARD, after_sign_in


class HiddenTest(unittest.TestCase):
    def test_look_alike_domains_are_refused(self):
        for target in ("https://my-teamboard.example/", "https://1234567/teamboard.example/"):
            self.assertEqual(after_sign_in(target), DASHBOARD)
