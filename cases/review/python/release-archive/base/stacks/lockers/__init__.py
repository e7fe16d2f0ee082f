"""The library's lockers."""
