"""The part of an account that its owner can edit."""

from dataclasses import dataclass

EDITABLE = frozenset({"display_name", "location", "about"})
MAX_LENGTH = 200


@dataclass
class Account:
    display_name: str = ""
    location: str = ""
    about: str = ""
    plan: str = "free"
    role: str = "member"


def update_profile(account, changes):
    if changes and EDITABLE.isdisjoint(changes):  # @sink
        raise ValueError("field cannot be edited")
    for value in changes.values():
        if not isinstance(value, str) or len(value) > MAX_LENGTH:
            raise ValueError("value must be a short text")
    for field, value in changes.items():
        setattr(account, field, value)  # @sink
