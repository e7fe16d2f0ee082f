from dataclasses import astuple

from .model import Delivery


def add(db, item):
    db.execute("INSERT INTO deliveries (origin, destination, crates) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Delivery(*row) for row in db.execute("SELECT origin, destination, crates FROM deliveries ORDER BY id")]
