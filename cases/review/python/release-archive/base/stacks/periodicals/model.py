from dataclasses import dataclass


@dataclass(frozen=True)
class Periodical:
    title: str
    frequency: str
    copies: int
