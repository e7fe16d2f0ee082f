"""The library's carrels."""
