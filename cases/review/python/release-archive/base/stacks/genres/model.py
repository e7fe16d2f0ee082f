from dataclasses import dataclass


@dataclass(frozen=True)
class Genre:
    name: str
    section: str
    floor: int
