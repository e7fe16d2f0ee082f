"""The library's publishers."""
