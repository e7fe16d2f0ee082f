from dataclasses import astuple

from .model import Award


def add(db, item):
    db.execute("INSERT INTO awards (title, category, year) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Award(*row) for row in db.execute("SELECT title, category, year FROM awards ORDER BY id")]
