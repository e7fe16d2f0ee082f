from dataclasses import dataclass


@dataclass(frozen=True)
class Room:
    name: str
    wing: str
    seats: int
