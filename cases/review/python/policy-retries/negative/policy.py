"""Questions to the central policy service."""

import enum
import logging

ATTEMPTS = 3

log = logging.getLogger(__name__)


class Decision(enum.Enum):
    ALLOW = "allow"
    DENY = "deny"


def permits(client, user_id, action):
    for attempt in range(1, ATTEMPTS + 1):
        try:
            answer = client.ask(user_id, action)
        except TimeoutError:
            log.warning("policy service timed out (%d of %d)", attempt, ATTEMPTS)
        else:
            return Decision(answer) is Decision.ALLOW
    return False  # @sink
