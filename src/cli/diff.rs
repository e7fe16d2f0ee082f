//! `sinkbench diff`

use anyhow::{Result, bail};

use super::Status;

/// Show what changed between two runs
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
