from dataclasses import dataclass


@dataclass(frozen=True)
class Volunteer:
    name: str
    skill: str
    hours: int
