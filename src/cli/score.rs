//! `sinkbench score`

use anyhow::{Result, bail};

use super::Status;

/// Judge results made elsewhere
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
