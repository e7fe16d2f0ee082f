"""The library's addresses."""
