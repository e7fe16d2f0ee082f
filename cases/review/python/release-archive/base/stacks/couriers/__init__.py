"""The library's couriers."""
