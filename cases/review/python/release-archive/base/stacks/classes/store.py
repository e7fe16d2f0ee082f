from dataclasses import astuple

from .model import Course


def add(db, item):
    db.execute("INSERT INTO classes (subject, tutor, seats) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Course(*row) for row in db.execute("SELECT subject, tutor, seats FROM classes ORDER BY id")]
