from dataclasses import dataclass


@dataclass(frozen=True)
class Locker:
    corridor: str
    label: str
    litres: int
