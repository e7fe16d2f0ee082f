from dataclasses import dataclass


@dataclass(frozen=True)
class Fine:
    card: str
    reason: str
    cents: int
