"""Accepts samples from agents."""

from auth import authenticate


def ingest(shared_key, header, sample, store):
    if not authenticate(shared_key, header):
        return 401
    store.append(sample)
    return 204
