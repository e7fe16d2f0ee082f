"""The library's journals."""
