from dataclasses import dataclass


@dataclass(frozen=True)
class Branch:
    name: str
    town: str
    opened: int
