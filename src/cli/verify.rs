//! `sinkbench verify`

use anyhow::{Result, bail};

use super::Status;

/// Check a run's digests and judge its evidence again
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
