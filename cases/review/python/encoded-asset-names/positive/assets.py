"""Static files under /assets/."""

from pathlib import Path
from urllib.parse import unquote


def _allowed(segment):
    return bool(segment) and not segment.startswith(".") and segment.isprintable()


def read_asset(root, raw_path):
    """Return the file for a path as it appears in the request line, or None."""
    segments = raw_path.split("/")  # @sink
    if not all(map(_allowed, segments)):
        return None
    relative = "/".join(segments)
    try:
        return Path(root, unquote(relative)).read_bytes()  # @sink
    except (OSError, ValueError):
        return None
