"""The library's classes."""
