from dataclasses import astuple

from .model import Donation


def add(db, item):
    db.execute("INSERT INTO donations (donor, purpose, cents) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Donation(*row) for row in db.execute("SELECT donor, purpose, cents FROM donations ORDER BY id")]
