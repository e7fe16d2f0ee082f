from dataclasses import astuple

from .model import Fine


def add(db, item):
    db.execute("INSERT INTO fines (card, reason, cents) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Fine(*row) for row in db.execute("SELECT card, reason, cents FROM fines ORDER BY id")]
