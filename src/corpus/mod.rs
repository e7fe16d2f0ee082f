//! Pairs on disk: their format, markers, checks and proofs.

pub mod check;
pub mod endpoints;
pub mod format;
pub mod import;
pub mod load;
pub mod markers;
mod pair;
pub mod proof_spec;
pub mod prove;
pub mod select;
pub mod starter;
pub mod syntax;
mod vocabulary;

pub use pair::{About, Half, Origin, Pair, Review};
pub use vocabulary::{Cwe, Language, Polarity, Profile};
