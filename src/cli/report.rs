//! `sinkbench report`

use anyhow::{Result, bail};

use super::Status;

/// Show runs side by side, or join shards
#[derive(clap::Args)]
pub struct Args {}

pub fn execute(_: Args) -> Result<Status> {
    bail!("not built yet")
}

/// One run's scorecards, as `run` and `score` print them.
pub fn render(run: &crate::record::Run, format: super::args::Format) -> Result<String> {
    let mut table = crate::report::table::Table::new(&["subject", "case", "outcome", "reason"]);
    for cell in &run.cells {
        let judgement = &cell.judgement;
        table.push([
            run.label(cell),
            run.cases[cell.case].name.clone(),
            judgement.outcome.to_string(),
            judgement.reason.clone(),
        ]);
    }
    table.render(format)
}
