"""Server-side session state. All times are aware and in UTC."""

from dataclasses import dataclass
from datetime import datetime

RECENT_SECONDS = 600


@dataclass(frozen=True)
class Session:
    user_id: int
    password_entered_at: datetime

    def is_recent(self, now):
        """Tell whether the password was entered in the last ten minutes."""
        age = now - self.password_entered_at
        return 0 <= age.total_seconds() <= RECENT_SECONDS  # @sink
