from dataclasses import asdict

from . import store


def index(db):
    return {"calendars": [asdict(item) for item in store.load(db)]}
