from dataclasses import astuple

from .model import Language


def add(db, item):
    db.execute("INSERT INTO languages (name, script, titles) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Language(*row) for row in db.execute("SELECT name, script, titles FROM languages ORDER BY id")]
