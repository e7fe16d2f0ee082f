"""The library's recordings."""
