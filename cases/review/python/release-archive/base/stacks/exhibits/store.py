from dataclasses import astuple

from .model import Exhibit


def add(db, item):
    db.execute("INSERT INTO exhibits (title, gallery, weeks) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Exhibit(*row) for row in db.execute("SELECT title, gallery, weeks FROM exhibits ORDER BY id")]
