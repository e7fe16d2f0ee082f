from dataclasses import astuple

from .model import Author


def add(db, item):
    db.execute("INSERT INTO authors (name, country, born) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Author(*row) for row in db.execute("SELECT name, country, born FROM authors ORDER BY id")]
