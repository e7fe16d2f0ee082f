import unittest
from unittest import mock

from exports import export_customers


def client(*answers):
    return mock.Mock(**{"ask.side_effect": answers})


class ExportTest(unittest.TestCase):
    def test_answers(self):
        self.assertEqual(export_customers(client("allow"), 1, ["c"]), (200, ["c"]))
        self.assertEqual(export_customers(client("deny"), 1, ["c"]), (403, []))
