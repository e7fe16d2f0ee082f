//! `sinkbench run`

use anyhow::{Result, bail};

use super::Status;

/// Run analyzers and models over the pairs, and score them
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
