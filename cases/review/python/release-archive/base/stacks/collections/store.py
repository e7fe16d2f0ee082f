from dataclasses import astuple

from .model import Collection


def add(db, item):
    db.execute("INSERT INTO collections (name, curator, floor) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Collection(*row) for row in db.execute("SELECT name, curator, floor FROM collections ORDER BY id")]
