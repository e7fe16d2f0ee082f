from dataclasses import astuple

from .model import Periodical


def add(db, item):
    db.execute("INSERT INTO periodicals (title, frequency, copies) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Periodical(*row) for row in db.execute("SELECT title, frequency, copies FROM periodicals ORDER BY id")]
