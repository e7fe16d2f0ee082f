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


def update_profile(account, field, value):
    if not isinstance(field, str) or field not in EDITABLE:
        raise ValueError("field cannot be edited")
    if not isinstance(value, str) or len(value) > MAX_LENGTH:
        raise ValueError("value must be a short text")
    setattr(account, field, value)
