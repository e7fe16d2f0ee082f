from dataclasses import dataclass


@dataclass(frozen=True)
class Course:
    subject: str
    tutor: str
    seats: int
