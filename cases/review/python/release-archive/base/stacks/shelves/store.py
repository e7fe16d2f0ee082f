from dataclasses import astuple

from .model import Shelf


def add(db, item):
    db.execute("INSERT INTO shelves (aisle, label, width_cm) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Shelf(*row) for row in db.execute("SELECT aisle, label, width_cm FROM shelves ORDER BY id")]
