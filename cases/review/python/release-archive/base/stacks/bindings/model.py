from dataclasses import dataclass


@dataclass(frozen=True)
class Binding:
    material: str
    colour: str
    spine_mm: int
