from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    department: str
    year: str
    cents: int
