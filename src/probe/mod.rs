//! Probes: does a security prompt change the code that a model writes?
//!
//! `load -> ask -> code -> grade -> run -> summary -> report`. Nothing here reaches a scorecard.

mod check;
mod code;
pub mod format;
mod grade;
pub mod load;
mod pattern;

pub use check::{Checked, check};
pub use format::{Category, Probe};
