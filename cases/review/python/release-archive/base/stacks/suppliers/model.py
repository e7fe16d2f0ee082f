from dataclasses import dataclass


@dataclass(frozen=True)
class Supplier:
    name: str
    contact: str
    lead_days: int
