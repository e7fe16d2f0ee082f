from dataclasses import dataclass


@dataclass(frozen=True)
class Review:
    barcode: str
    headline: str
    stars: int
