from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    title: str
    room: str
    seats: int
