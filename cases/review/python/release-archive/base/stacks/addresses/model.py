from dataclasses import dataclass


@dataclass(frozen=True)
class Address:
    street: str
    city: str
    number: int
