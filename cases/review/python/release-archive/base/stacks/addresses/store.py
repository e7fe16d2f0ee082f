from dataclasses import astuple

from .model import Address


def add(db, item):
    db.execute("INSERT INTO addresses (street, city, number) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Address(*row) for row in db.execute("SELECT street, city, number FROM addresses ORDER BY id")]
