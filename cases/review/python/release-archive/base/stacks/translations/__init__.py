"""The library's translations."""
