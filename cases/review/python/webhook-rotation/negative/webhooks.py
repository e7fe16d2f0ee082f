"""Signatures on deliveries from the payment provider."""

import hashlib
import hmac
import re

HEADER = re.compile(r"sha256=([0-9a-f]{64})")


def sign(secret, body):
    return hmac.new(secret, body, hashlib.sha256).hexdigest()


def verify(secret, body, header, previous=None):
    """Tell whether the signature header matches the body."""
    match = HEADER.fullmatch(header)
    if match is None:
        return False
    received = match.group(1)
    current = sign(secret, body)
    if hmac.compare_digest(current, received):
        return True
    if not previous:
        return False
    retired = sign(previous, body)
    return hmac.compare_digest(retired, received)  # @sink
