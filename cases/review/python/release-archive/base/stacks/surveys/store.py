from dataclasses import astuple

from .model import Survey


def add(db, item):
    db.execute("INSERT INTO surveys (title, audience, questions) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Survey(*row) for row in db.execute("SELECT title, audience, questions FROM surveys ORDER BY id")]
