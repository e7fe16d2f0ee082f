from dataclasses import dataclass


@dataclass(frozen=True)
class Printer:
    location: str
    model: str
    trays: int
