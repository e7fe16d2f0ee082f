"""Accepts samples from agents."""

from auth import authenticate


def ingest(keys, header, sample, store):
    if authenticate(keys, header) is None:
        return 401
    store.append(sample)
    return 204
