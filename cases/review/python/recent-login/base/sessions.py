"""Server-side session state. All times are aware and in UTC."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Session:
    user_id: int
    password_entered_at: datetime
