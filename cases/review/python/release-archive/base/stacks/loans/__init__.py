"""The library's loans."""
