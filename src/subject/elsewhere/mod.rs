//! Results made elsewhere.
