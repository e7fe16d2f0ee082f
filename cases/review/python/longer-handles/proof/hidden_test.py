import unittest

import snapshot
from signup import register


class HiddenTest(unittest.TestCase):
    def test_a_longer_handle_cannot_take_over_a_shorter_one(self):
        accounts = {}
        register(accounts, "a" * 40, 1)
        register(accounts, "a" * 41, 2)
        self.assertEqual(snapshot.load(snapshot.dump(accounts))["a" * 40], 1)
