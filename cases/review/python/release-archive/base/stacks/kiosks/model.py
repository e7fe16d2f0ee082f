from dataclasses import dataclass


@dataclass(frozen=True)
class Kiosk:
    location: str
    model: str
    year: int
