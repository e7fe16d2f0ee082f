from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    headline: str
    board: str
    days: int
