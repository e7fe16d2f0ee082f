"""The library's tours."""
