from dataclasses import astuple

from .model import Locker


def add(db, item):
    db.execute("INSERT INTO lockers (corridor, label, litres) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Locker(*row) for row in db.execute("SELECT corridor, label, litres FROM lockers ORDER BY id")]
