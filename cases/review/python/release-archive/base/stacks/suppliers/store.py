from dataclasses import astuple

from .model import Supplier


def add(db, item):
    db.execute("INSERT INTO suppliers (name, contact, lead_days) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Supplier(*row) for row in db.execute("SELECT name, contact, lead_days FROM suppliers ORDER BY id")]
