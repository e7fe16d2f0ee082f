//! Runs a command, and finds what it wrote outside the allowed folders.
