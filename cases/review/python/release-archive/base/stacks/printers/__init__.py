"""The library's printers."""
