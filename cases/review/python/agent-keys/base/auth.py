"""Authentication of metrics agents."""

import hmac


def authenticate(shared_key, header):
    scheme, _, presented = header.partition(" ")
    if scheme != "Bearer" or not presented.isascii():
        return False
    return hmac.compare_digest(shared_key, presented)
