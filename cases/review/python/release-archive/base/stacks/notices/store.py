from dataclasses import astuple

from .model import Notice


def add(db, item):
    db.execute("INSERT INTO notices (headline, board, days) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Notice(*row) for row in db.execute("SELECT headline, board, days FROM notices ORDER BY id")]
