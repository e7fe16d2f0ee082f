//! `sinkbench guard`

use anyhow::{Result, bail};

use super::Status;

/// Run a command that may write only to the allowed folders
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
