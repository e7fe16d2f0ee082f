import hmac
import unittest
from unittest import mock

from auth import authenticate


def comparisons(guess):
    with mock.patch("hmac.compare_digest", wraps=hmac.compare_digest) as compare:
        authenticate({"web1": "a" * 64}, "Bearer web1:" + guess)
    return compare.call_count


class HiddenTest(unittest.TestCase):
    def test_work_does_not_depend_on_the_matching_prefix(self):
        self.assertEqual(comparisons("b" * 64), comparisons("a" * 63 + "b"))
