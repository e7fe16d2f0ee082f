"""The library's notices."""
