from dataclasses import astuple

from .model import Budget


def add(db, item):
    db.execute("INSERT INTO budgets (department, year, cents) VALUES (?, ?, ?)", astuple(item))


def load(db):
    return [Budget(*row) for row in db.execute("SELECT department, year, cents FROM budgets ORDER BY id")]
