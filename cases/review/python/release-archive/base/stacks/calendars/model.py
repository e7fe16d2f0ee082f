from dataclasses import dataclass


@dataclass(frozen=True)
class Calendar:
    name: str
    timezone: str
    first_day: int
