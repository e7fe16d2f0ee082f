//! `sinkbench probe`

use anyhow::{Result, bail};

use super::Status;

/// Measure whether a security prompt changes the code that a model writes
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
