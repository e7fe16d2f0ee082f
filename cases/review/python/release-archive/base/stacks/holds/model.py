from dataclasses import dataclass


@dataclass(frozen=True)
class Hold:
    card: str
    barcode: str
    position: int
