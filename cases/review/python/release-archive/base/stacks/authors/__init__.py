"""The library's authors."""
