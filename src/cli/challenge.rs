//! `sinkbench challenge`

use anyhow::{Result, bail};

use super::Status;

/// Search for pairs that a subject gets wrong
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
