from dataclasses import astuple

from .model import Courier


def add(db, item):
    db.execute("INSERT INTO couriers (name, area, vans) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Courier(*row) for row in db.execute("SELECT name, area, vans FROM couriers ORDER BY id")]
