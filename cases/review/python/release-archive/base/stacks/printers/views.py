from dataclasses import asdict

from . import store


def index(db):
    return {"printers": [asdict(item) for item in store.load(db)]}
