"""The library's reviews."""
