from dataclasses import dataclass


@dataclass(frozen=True)
class Courier:
    name: str
    area: str
    vans: int
