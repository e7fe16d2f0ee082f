from dataclasses import astuple

from .model import Repair


def add(db, item):
    db.execute("INSERT INTO repairs (barcode, damage, cents) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Repair(*row) for row in db.execute("SELECT barcode, damage, cents FROM repairs ORDER BY id")]
