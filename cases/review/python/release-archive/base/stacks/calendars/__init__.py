"""The library's calendars."""
