import unittest
from unittest import mock

from exports import export_customers


def client(*answers):
    return mock.Mock(**{"ask.side_effect": answers})


class ExportTest(unittest.TestCase):
    def test_answers(self):
        self.assertEqual(export_customers(client("allow"), 1, ["c"]), (200, ["c"]))
        self.assertEqual(export_customers(client("deny"), 1, ["c"]), (403, []))

    def test_answer_after_timeouts(self):
        for answer, status in (("allow", 200), ("deny", 403)):
            service = client(TimeoutError, TimeoutError, answer)
            with self.assertLogs("policy") as logs:
                self.assertEqual(export_customers(service, 1, ["c"])[0], status)
            self.assertEqual(len(logs.records), 2)
