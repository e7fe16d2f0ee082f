from dataclasses import dataclass


@dataclass(frozen=True)
class Survey:
    title: str
    audience: str
    questions: int
