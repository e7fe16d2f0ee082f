from dataclasses import astuple

from .model import Invoice


def add(db, item):
    db.execute("INSERT INTO invoices (supplier, reference, cents) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Invoice(*row) for row in db.execute("SELECT supplier, reference, cents FROM invoices ORDER BY id")]
