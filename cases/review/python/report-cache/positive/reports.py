"""The usage report, which every member of a tenant may see."""

import time

MAX_ENTRIES = 512
LIFETIME = 60


class Reports:
    """One instance for each single-threaded worker."""

    def __init__(self, render, clock=time.monotonic):
        self._render = render
        self._clock = clock
        self._cache = {}

    def monthly(self, user, month):
        key = (user.member_id, month, user.language)  # @sink
        now = self._clock()
        entry = self._cache.pop(key, None)
        if entry is None or entry[0] <= now:
            entry = (now + LIFETIME, self._render(user.tenant_id, month, user.language))
        # Inserting again keeps the dictionary in order of last use.
        self._cache[key] = entry
        if len(self._cache) > MAX_ENTRIES:
            del self._cache[next(iter(self._cache))]
        return entry[1]
