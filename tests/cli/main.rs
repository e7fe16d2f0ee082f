//! Tests that drive the binary as a user would. One test program keeps linking short.
#![allow(clippy::unwrap_used, clippy::print_stderr)]

mod check;
mod mutate;
mod prove;
mod support;
