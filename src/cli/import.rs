//! `sinkbench import`

use anyhow::{Result, bail};

use super::Status;

/// Turn an outside suite into cases
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
