from dataclasses import astuple

from .model import Recording


def add(db, item):
    db.execute("INSERT INTO recordings (title, medium, minutes) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Recording(*row) for row in db.execute("SELECT title, medium, minutes FROM recordings ORDER BY id")]
