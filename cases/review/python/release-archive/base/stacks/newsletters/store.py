from dataclasses import astuple

from .model import Newsletter


def add(db, item):
    db.execute("INSERT INTO newsletters (subject, audience, edition) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Newsletter(*row) for row in db.execute("SELECT subject, audience, edition FROM newsletters ORDER BY id")]
