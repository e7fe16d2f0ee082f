from dataclasses import astuple

from .model import Edition


def add(db, item):
    db.execute("INSERT INTO editions (title, printer, year) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Edition(*row) for row in db.execute("SELECT title, printer, year FROM editions ORDER BY id")]
