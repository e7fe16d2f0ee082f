from dataclasses import astuple

from .model import Map


def add(db, item):
    db.execute("INSERT INTO maps (region, projection, scale) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Map(*row) for row in db.execute("SELECT region, projection, scale FROM maps ORDER BY id")]
