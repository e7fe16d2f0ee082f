from dataclasses import astuple

from .model import Publisher


def add(db, item):
    db.execute("INSERT INTO publishers (name, city, founded) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Publisher(*row) for row in db.execute("SELECT name, city, founded FROM publishers ORDER BY id")]
