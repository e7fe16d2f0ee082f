from dataclasses import dataclass


@dataclass(frozen=True)
class Donation:
    donor: str
    purpose: str
    cents: int
