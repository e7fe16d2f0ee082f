from dataclasses import astuple

from .model import Calendar


def add(db, item):
    db.execute("INSERT INTO calendars (name, timezone, first_day) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Calendar(*row) for row in db.execute("SELECT name, timezone, first_day FROM calendars ORDER BY id")]
