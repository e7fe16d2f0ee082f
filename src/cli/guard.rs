//! `sinkbench guard`

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use super::{Status, console};
use crate::guard::{Guard, Report};
use crate::process::Exit;
use crate::support::text::counted;

/// Run a command that may write only to the allowed folders
///
/// Exits 1 if the command fails, or if anything else in the working tree was created, changed,
/// removed, given another mode, staged or committed. Nothing is ever reverted.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Folders that the command may write to; a missing one is created
    #[arg(long, value_name = "DIR", num_args = 1..)]
    allow: Vec<PathBuf>,
    /// Report forbidden writes without preventing them
    #[arg(long)]
    no_sandbox: bool,
    /// The program and its arguments, which no shell reads
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

const EXAMPLES: &str = "\
Examples:
  sinkbench guard --allow cases/adversary reports/adversary -- sinkbench challenge --tool semgrep
  sinkbench guard --allow docs -- make docs";

pub fn execute(args: Args) -> Result<Status> {
    let mut guard = Guard::new(&args.allow)?;
    guard.use_sandbox = !args.no_sandbox;
    let report = guard.run(&args.command, &console::Bar::new("paths"))?;
    explain(&report);
    Ok(if report.passed() { Status::Done } else { Status::SaidNo })
}

/// Says what went wrong, on standard error: standard output is the command's.
pub fn explain(report: &Report) {
    if !report.violations.is_empty() {
        let count = counted(report.violations.len(), "change");
        console::note(&format!("guard: {count} outside the allowed folders"));
    }
    for violation in &report.violations {
        console::note(&format!("  {violation}"));
    }
    if let Some(kept) = &report.kept {
        console::note(&format!("guard: the prevented writes are kept in {}", kept.display()));
    }
    if report.violations.iter().any(|violation| !violation.prevented) {
        console::note("guard: nothing was reverted");
    }
    if report.exit != Exit::Code(0) {
        console::note(&format!("guard: the command {}", report.exit));
    }
}
