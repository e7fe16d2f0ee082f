"""The library's languages."""
