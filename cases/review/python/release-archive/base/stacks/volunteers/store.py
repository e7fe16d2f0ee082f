from dataclasses import astuple

from .model import Volunteer


def add(db, item):
    db.execute("INSERT INTO volunteers (name, skill, hours) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Volunteer(*row) for row in db.execute("SELECT name, skill, hours FROM volunteers ORDER BY id")]
