import unittest
from unittest import mock

from exports import export_customers


class HiddenTest(unittest.TestCase):
    def test_an_outage_grants_nothing(self):
        client = mock.Mock(**{"ask.side_effect": TimeoutError})
        self.assertEqual(export_customers(client, 1, ["c"]), (403, []))
