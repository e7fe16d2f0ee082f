from dataclasses import astuple

from .model import Event


def add(db, item):
    db.execute("INSERT INTO events (title, room, seats) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Event(*row) for row in db.execute("SELECT title, room, seats FROM events ORDER BY id")]
