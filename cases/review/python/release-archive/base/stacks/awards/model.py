from dataclasses import dataclass


@dataclass(frozen=True)
class Award:
    title: str
    category: str
    year: int
