"""Authentication of metrics agents."""

import hmac
import secrets

KEY_BYTES = 32


def new_key():
    return secrets.token_hex(KEY_BYTES)


def authenticate(keys, header):
    """Return the name of the agent that the header belongs to, or None."""
    scheme, _, credentials = header.partition(" ")
    if scheme != "Bearer" or not credentials.isascii():
        return None
    name, _, presented = credentials.partition(":")
    key = keys.get(name)
    if not key or len(presented) != len(key):
        return None
    matches = hmac.compare_digest(key, presented)  # @sink
    return name if matches else None
