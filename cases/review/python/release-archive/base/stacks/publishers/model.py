from dataclasses import dataclass


@dataclass(frozen=True)
class Publisher:
    name: str
    city: str
    founded: int
