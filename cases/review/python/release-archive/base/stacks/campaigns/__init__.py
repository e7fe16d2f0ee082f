"""The library's campaigns."""
