"""The status badge next to a member's name."""

from markup import escape_attribute


def badge(status_text):
    return f"<span class='badge' title='{escape_attribute(status_text)}'></span>"
