//! The search for pairs that a subject gets wrong.
pub mod rewrite;
