//! sinkbench scores analyzers and models on blinded pairs of vulnerable and safe code.
//!
//! Data flows one way, and each step knows only the ones before it:
//! `corpus -> stage -> subject -> finding -> judge -> record -> score -> report`.

pub mod cli;
pub mod corpus;
pub mod process;
pub mod stage;
pub mod support;
