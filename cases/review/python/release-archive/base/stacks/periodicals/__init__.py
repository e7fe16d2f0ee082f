"""The library's periodicals."""
