from dataclasses import dataclass


@dataclass(frozen=True)
class Map:
    region: str
    projection: str
    scale: int
