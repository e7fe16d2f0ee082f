//! `sinkbench stage`

use anyhow::{Result, bail};

use super::Status;

/// Write the blinded cases, for a subject that runs elsewhere
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
