"""Where to send the browser after signing in."""

import re

DASHBOARD = "https://teamboard.example/dashboard"

WORKSPACE = r"[a-z0-9][a-z0-9-]{0,62}"
HOST = rf"(?:{WORKSPACE}.)?teamboard\.example"  # @sink
TARGET = re.compile(rf"https://{HOST}/[A-Za-z0-9/_-]*")


def after_sign_in(target):
    """Return the Location for the `next` query parameter."""
    return target if TARGET.fullmatch(target) else DASHBOARD
