import sqlite3
import unittest

from invoices import SCHEMA, list_invoices


class HiddenTest(unittest.TestCase):
    def test_sort_key_is_never_evaluated(self):
        db = sqlite3.connect(":memory:")
        self.addCleanup(db.close)
        db.executescript(SCHEMA)
        db.execute("INSERT INTO invoices VALUES (1, 5, '', 1), (2, 5, '', 2)")
        calls = []
        db.create_function("probe", 1, calls.append)
        list_invoices(db, 5, "probe(total_cents)")
        self.assertEqual(calls, [])
