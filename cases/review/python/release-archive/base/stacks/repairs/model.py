from dataclasses import dataclass


@dataclass(frozen=True)
class Repair:
    barcode: str
    damage: str
    cents: int
