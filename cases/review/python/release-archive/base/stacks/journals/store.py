from dataclasses import astuple

from .model import Journal


def add(db, item):
    db.execute("INSERT INTO journals (title, publisher, volumes) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Journal(*row) for row in db.execute("SELECT title, publisher, volumes FROM journals ORDER BY id")]
