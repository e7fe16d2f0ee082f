import unittest

import snapshot
from signup import register


class SignupTest(unittest.TestCase):
    def test_taken(self):
        with self.assertRaises(ValueError):
            register({"ops": 1}, "ops", 2)

    def test_too_long(self):
        with self.assertRaises(ValueError):
            register({}, "a" * 49, 1)

    def test_round_trip(self):
        accounts = {}
        register(accounts, "ops", 1)
        register(accounts, "example-logistics-night-dispatch", 2)
        self.assertEqual(snapshot.load(snapshot.dump(accounts)), accounts)
