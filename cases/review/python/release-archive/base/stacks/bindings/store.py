from dataclasses import astuple

from .model import Binding


def add(db, item):
    db.execute("INSERT INTO bindings (material, colour, spine_mm) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Binding(*row) for row in db.execute("SELECT material, colour, spine_mm FROM bindings ORDER BY id")]
