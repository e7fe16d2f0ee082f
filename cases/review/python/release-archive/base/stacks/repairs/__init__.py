"""The library's repairs."""
