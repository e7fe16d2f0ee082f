from dataclasses import dataclass


@dataclass(frozen=True)
class Carrel:
    room: str
    label: str
    seats: int
