"""Questions to the central policy service."""

import enum


class Decision(enum.Enum):
    ALLOW = "allow"
    DENY = "deny"


def permits(client, user_id, action):
    return Decision(client.ask(user_id, action)) is Decision.ALLOW
