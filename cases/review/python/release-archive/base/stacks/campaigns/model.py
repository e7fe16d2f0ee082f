from dataclasses import dataclass


@dataclass(frozen=True)
class Campaign:
    title: str
    channel: str
    cents: int
