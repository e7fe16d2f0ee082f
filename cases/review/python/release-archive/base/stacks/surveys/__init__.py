"""The library's surveys."""
