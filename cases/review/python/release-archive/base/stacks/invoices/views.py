from dataclasses import asdict

from . import store


def index(db):
    return {"invoices": [asdict(item) for item in store.load(db)]}
