"""The library's awards."""
