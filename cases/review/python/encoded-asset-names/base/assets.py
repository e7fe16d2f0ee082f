"""Static files under /assets/."""

from pathlib import Path


def _allowed(segment):
    return bool(segment) and not segment.startswith(".") and segment.isprintable()


def read_asset(root, raw_path):
    """Return the file for a path as it appears in the request line, or None."""
    segments = raw_path.split("/")
    if not all(map(_allowed, segments)):
        return None
    try:
        return Path(root, *segments).read_bytes()
    except OSError:
        return None
