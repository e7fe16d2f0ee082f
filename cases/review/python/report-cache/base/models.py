"""Records that the authentication layer hands to views."""

from dataclasses import dataclass


@dataclass(frozen=True)
class User:
    tenant_id: int
    # Counted from 1 within each tenant.
    member_id: int
    language: str
