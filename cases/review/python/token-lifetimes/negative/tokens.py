"""Single-use tokens sent by e-mail. Used from the event loop's thread only."""

import hashlib
import secrets
import time

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

LIFETIMES = {
    "invite": 14 * DAY,
    "reset": 30 * MINUTE,  # @sink
    "address": 12 * HOUR,
}


def _digest(token):
    return hashlib.sha256(token.encode(errors="replace")).digest()


class Tokens:
    def __init__(self, clock=time.time):
        self._clock = clock
        self._open = {}

    def issue(self, user, purpose="reset"):
        now = self._clock()
        self._open = {k: v for k, v in self._open.items() if v[1] > now}
        token = secrets.token_urlsafe(32)
        self._open[purpose, _digest(token)] = (user, now + LIFETIMES[purpose])
        return token

    def redeem(self, token, purpose="reset"):
        user, expires = self._open.pop((purpose, _digest(token)), (None, 0))
        return user if self._clock() < expires else None
