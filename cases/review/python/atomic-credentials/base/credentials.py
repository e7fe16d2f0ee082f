"""The access token that the command-line client keeps between runs (POSIX only)."""

import json
import os


def load(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def save(path, credentials):
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        json.dump(credentials, file)
