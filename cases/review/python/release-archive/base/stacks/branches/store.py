from dataclasses import astuple

from .model import Branch


def add(db, item):
    db.execute("INSERT INTO branches (name, town, opened) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Branch(*row) for row in db.execute("SELECT name, town, opened FROM branches ORDER BY id")]
