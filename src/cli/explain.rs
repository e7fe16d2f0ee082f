//! `sinkbench explain`

use anyhow::{Result, bail};

use super::Status;

/// Show the code, the findings, and why each cell came out as it did
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
