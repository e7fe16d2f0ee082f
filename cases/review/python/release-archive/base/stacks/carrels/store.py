from dataclasses import astuple

from .model import Carrel


def add(db, item):
    db.execute("INSERT INTO carrels (room, label, seats) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Carrel(*row) for row in db.execute("SELECT room, label, seats FROM carrels ORDER BY id")]
