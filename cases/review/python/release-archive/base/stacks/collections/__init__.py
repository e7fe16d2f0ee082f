"""The library's collections."""
