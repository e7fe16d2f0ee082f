"""The back office of a public library."""

VERSION = "2.3.1"
