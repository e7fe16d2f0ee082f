from dataclasses import dataclass


@dataclass(frozen=True)
class Tour:
    title: str
    guide: str
    minutes: int
