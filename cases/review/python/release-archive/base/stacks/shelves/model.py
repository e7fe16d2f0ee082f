from dataclasses import dataclass


@dataclass(frozen=True)
class Shelf:
    aisle: str
    label: str
    width_cm: int
