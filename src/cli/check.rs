//! `sinkbench check`

use anyhow::Result;

use super::args::{CaseArgs, FormatArg, JobsArg};
use super::{Status, console};

/// Validate pairs
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    cases: CaseArgs,
}

pub fn execute(args: Args) -> Result<Status> {
    args.jobs.apply()?;
    let pairs = args.cases.take_shard(args.cases.all_pairs()?);
    crate::stage::stage(&pairs, args.cases.seed)?;
    console::print(&format!("{} pairs are well formed\n", pairs.len()))?;
    Ok(Status::Done)
}
