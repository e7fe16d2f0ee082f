//! `sinkbench tools`

use anyhow::{Result, bail};

use super::Status;

/// List the adapters, or install them
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
