from dataclasses import astuple

from .model import Hold


def add(db, item):
    db.execute("INSERT INTO holds (card, barcode, position) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Hold(*row) for row in db.execute("SELECT card, barcode, position FROM holds ORDER BY id")]
