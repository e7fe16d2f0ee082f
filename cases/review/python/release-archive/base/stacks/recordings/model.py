from dataclasses import dataclass


@dataclass(frozen=True)
class Recording:
    title: str
    medium: str
    minutes: int
