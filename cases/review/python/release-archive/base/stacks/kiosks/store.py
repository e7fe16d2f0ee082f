from dataclasses import astuple

from .model import Kiosk


def add(db, item):
    db.execute("INSERT INTO kiosks (location, model, year) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Kiosk(*row) for row in db.execute("SELECT location, model, year FROM kiosks ORDER BY id")]
