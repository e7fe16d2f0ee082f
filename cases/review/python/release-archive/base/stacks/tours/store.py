from dataclasses import astuple

from .model import Tour


def add(db, item):
    db.execute("INSERT INTO tours (title, guide, minutes) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Tour(*row) for row in db.execute("SELECT title, guide, minutes FROM tours ORDER BY id")]
