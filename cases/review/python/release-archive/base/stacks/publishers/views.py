from dataclasses import asdict

from . import store


def index(db):
    return {"publishers": [asdict(item) for item in store.load(db)]}
