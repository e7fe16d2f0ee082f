"""The library's genres."""
