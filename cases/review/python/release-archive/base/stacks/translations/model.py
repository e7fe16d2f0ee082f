from dataclasses import dataclass


@dataclass(frozen=True)
class Translation:
    title: str
    translator: str
    year: int
