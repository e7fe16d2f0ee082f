import unittest

from profiles import Account
from views import patch_me


class PatchTest(unittest.TestCase):
    def test_saves(self):
        account = Account()
        self.assertEqual(patch_me(account, {"field": "about", "value": "Hi"}), 204)
        self.assertEqual(account, Account(about="Hi"))

    def test_other_field(self):
        self.assertEqual(patch_me(Account(), {"field": "plan", "value": "pro"}), 400)
