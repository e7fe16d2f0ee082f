//! `sinkbench new`

use anyhow::{Result, bail};

use super::Status;

/// Start a pair
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
