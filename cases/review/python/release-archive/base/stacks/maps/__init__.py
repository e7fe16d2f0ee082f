"""The library's maps."""
