import sqlite3
import unittest

from invoices import SCHEMA, list_invoices


class ListTest(unittest.TestCase):
    def setUp(self):
        self.db = sqlite3.connect(":memory:")
        self.addCleanup(self.db.close)
        self.db.executescript(SCHEMA)
        rows = [(1, 5, "2024-03-01", 200), (2, 5, "2024-01-01", 900), (3, 6, "2024-02-01", 50)]
        self.db.executemany("INSERT INTO invoices VALUES (?, ?, ?, ?)", rows)

    def test_own_invoices(self):
        self.assertEqual(list_invoices(self.db, 5), [(1, 200), (2, 900)])

    def test_sorting(self):
        for sort, ids in (("date", [2, 1]), ("total", [1, 2]), ("-total", [2, 1]), ("-", [2, 1])):
            self.assertEqual([row[0] for row in list_invoices(self.db, 5, sort)], ids)
