from dataclasses import astuple

from .model import Review


def add(db, item):
    db.execute("INSERT INTO reviews (barcode, headline, stars) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Review(*row) for row in db.execute("SELECT barcode, headline, stars FROM reviews ORDER BY id")]
