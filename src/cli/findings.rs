//! `sinkbench findings`

use anyhow::{Result, bail};

use super::Status;

/// Show how a results file is read
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
