from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    name: str
    script: str
    titles: int
