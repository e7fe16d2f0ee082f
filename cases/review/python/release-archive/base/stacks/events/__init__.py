"""The library's events."""
