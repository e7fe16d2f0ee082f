"""The library's exhibits."""
