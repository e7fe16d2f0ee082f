"""Registration of new handles."""

import re

HANDLE = re.compile(r"[a-z][a-z0-9-]{2,47}")  # @sink


def register(accounts, handle, user_id):
    if not HANDLE.fullmatch(handle):
        raise ValueError("not a valid handle")
    if handle in accounts:
        raise ValueError("handle is taken")
    accounts[handle] = user_id
