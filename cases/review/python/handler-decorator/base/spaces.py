"""A wiki space and its members."""

import enum
from dataclasses import dataclass, field


class Level(enum.IntEnum):
    VIEWER = 1
    EDITOR = 2
    MANAGER = 3
    OWNER = 4


@dataclass
class Space:
    members: dict
    topic: str = ""
    archived: bool = False
    pages: dict = field(default_factory=dict)
    invitations: set = field(default_factory=set)
