"""The library's volunteers."""
