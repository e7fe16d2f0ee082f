from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    title: str
    printer: str
    year: int
