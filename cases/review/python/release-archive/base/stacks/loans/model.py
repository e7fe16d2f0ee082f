from dataclasses import dataclass


@dataclass(frozen=True)
class Loan:
    card: str
    barcode: str
    days: int
