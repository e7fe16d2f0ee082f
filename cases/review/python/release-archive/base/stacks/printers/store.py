from dataclasses import astuple

from .model import Printer


def add(db, item):
    db.execute("INSERT INTO printers (location, model, trays) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Printer(*row) for row in db.execute("SELECT location, model, trays FROM printers ORDER BY id")]
