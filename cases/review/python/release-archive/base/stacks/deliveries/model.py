from dataclasses import dataclass


@dataclass(frozen=True)
class Delivery:
    origin: str
    destination: str
    crates: int
