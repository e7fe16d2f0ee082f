"""The library's holds."""
