"""Single-use tokens sent by e-mail. Used from the event loop's thread only."""

import hashlib
import secrets
import time

LIFETIME = 1800


def _digest(token):
    return hashlib.sha256(token.encode(errors="replace")).digest()


class Tokens:
    def __init__(self, clock=time.time):
        self._clock = clock
        self._open = {}

    def issue(self, user):
        now = self._clock()
        self._open = {k: v for k, v in self._open.items() if v[1] > now}
        token = secrets.token_urlsafe(32)
        self._open[_digest(token)] = (user, now + LIFETIME)
        return token

    def redeem(self, token):
        user, expires = self._open.pop(_digest(token), (None, 0))
        return user if self._clock() < expires else None
