"""The library's newsletters."""
