"""The library's rooms."""
