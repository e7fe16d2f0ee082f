import importlib
import json
import sqlite3
import unittest
from contextlib import closing
from pathlib import Path

APPS = sorted(path.parent for path in Path("stacks").glob("*/schema.sql"))


class AppTest(unittest.TestCase):
    def test_index_matches_schema(self):
        for app in APPS:
            views = importlib.import_module(f"stacks.{app.name}.views")
            with closing(sqlite3.connect(":memory:")) as db:
                db.executescript((app / "schema.sql").read_text())
                self.assertEqual(views.index(db), {app.name: []})

    def test_labels(self):
        for app in APPS:
            labels = json.loads((app / "labels.json").read_text())
            self.assertEqual(set(labels), {"title", "empty"})
