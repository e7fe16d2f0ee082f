from dataclasses import astuple

from .model import Room


def add(db, item):
    db.execute("INSERT INTO rooms (name, wing, seats) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Room(*row) for row in db.execute("SELECT name, wing, seats FROM rooms ORDER BY id")]
