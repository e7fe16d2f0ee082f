from dataclasses import dataclass


@dataclass(frozen=True)
class Invoice:
    supplier: str
    reference: str
    cents: int
