from dataclasses import astuple

from .model import Translation


def add(db, item):
    db.execute("INSERT INTO translations (title, translator, year) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Translation(*row) for row in db.execute("SELECT title, translator, year FROM translations ORDER BY id")]
