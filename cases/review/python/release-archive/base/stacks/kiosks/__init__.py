"""The library's kiosks."""
