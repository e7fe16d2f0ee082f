"""The back office of a public library."""

VERSION = "2.4.0"
