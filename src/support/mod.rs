//! What every step needs and none owns: files, digests, settings and errors.

pub mod config;
pub mod digest;
pub mod embedded;
pub mod files;
pub mod problem;
pub mod progress;
pub mod text;
