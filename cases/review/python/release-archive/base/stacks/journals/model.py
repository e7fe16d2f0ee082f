from dataclasses import dataclass


@dataclass(frozen=True)
class Journal:
    title: str
    publisher: str
    volumes: int
