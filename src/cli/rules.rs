//! `sinkbench rules`

use anyhow::{Result, bail};

use super::Status;

/// Vendor, restore and verify rules
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}
