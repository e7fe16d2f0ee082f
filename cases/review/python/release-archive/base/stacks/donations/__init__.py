"""The library's donations."""
