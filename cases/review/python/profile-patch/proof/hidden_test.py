import unittest

from profiles import Account
from views import patch_me


class HiddenTest(unittest.TestCase):
    def test_role_cannot_ride_along(self):
        account = Account()
        patch_me(account, {"about": "Hi", "role": "admin"})
        self.assertEqual(account.role, "member")
