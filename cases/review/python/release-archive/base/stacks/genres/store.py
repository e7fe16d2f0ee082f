from dataclasses import astuple

from .model import Genre


def add(db, item):
    db.execute("INSERT INTO genres (name, section, floor) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Genre(*row) for row in db.execute("SELECT name, section, floor FROM genres ORDER BY id")]
