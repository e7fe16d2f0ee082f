from dataclasses import dataclass


@dataclass(frozen=True)
class Newsletter:
    subject: str
    audience: str
    edition: int
