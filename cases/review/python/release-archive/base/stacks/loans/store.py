from dataclasses import astuple

from .model import Loan


def add(db, item):
    db.execute("INSERT INTO loans (card, barcode, days) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Loan(*row) for row in db.execute("SELECT card, barcode, days FROM loans ORDER BY id")]
