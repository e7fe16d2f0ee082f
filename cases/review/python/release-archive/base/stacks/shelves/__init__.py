"""The library's shelves."""
