"""The library's editions."""
