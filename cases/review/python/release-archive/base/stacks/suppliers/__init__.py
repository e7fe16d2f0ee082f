"""The library's suppliers."""
