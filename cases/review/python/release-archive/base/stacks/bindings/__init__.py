"""The library's bindings."""
