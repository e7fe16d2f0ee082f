from dataclasses import astuple

from .model import Campaign


def add(db, item):
    db.execute("INSERT INTO campaigns (title, channel, cents) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Campaign(*row) for row in db.execute("SELECT title, channel, cents FROM campaigns ORDER BY id")]
