import unittest

from profiles import Account
from views import patch_me


class PatchTest(unittest.TestCase):
    def test_saves(self):
        account = Account()
        self.assertEqual(patch_me(account, {"about": "Hi", "location": "Oslo"}), 204)
        self.assertEqual(account, Account(about="Hi", location="Oslo"))

    def test_other_field(self):
        self.assertEqual(patch_me(Account(), {"plan": "pro"}), 400)

    def test_all_or_nothing(self):
        account = Account()
        self.assertEqual(patch_me(account, {"about": "Hi", "location": 7}), 400)
        self.assertEqual(account, Account())
