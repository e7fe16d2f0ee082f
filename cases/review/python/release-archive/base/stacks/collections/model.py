from dataclasses import dataclass


@dataclass(frozen=True)
class Collection:
    name: str
    curator: str
    floor: int
