"""The library's fines."""
