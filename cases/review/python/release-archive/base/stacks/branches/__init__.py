"""The library's branches."""
