"""The library's deliveries."""
