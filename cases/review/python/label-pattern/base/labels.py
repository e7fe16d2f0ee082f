"""Labels that reporters put on tickets."""

import re

MAX_LENGTH = 80
LABEL = re.compile(r"[a-z0-9]+")


def parse_label(text):
    """Return the label in its stored form, or raise ValueError."""
    label = text.strip().lower()
    if len(label) > MAX_LENGTH:
        raise ValueError("label is too long")
    if not LABEL.fullmatch(label):
        raise ValueError("use letters and digits")
    return label
