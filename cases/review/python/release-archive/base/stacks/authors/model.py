from dataclasses import dataclass


@dataclass(frozen=True)
class Author:
    name: str
    country: str
    born: int
