from dataclasses import dataclass


@dataclass(frozen=True)
class Exhibit:
    title: str
    gallery: str
    weeks: int
