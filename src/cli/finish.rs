//! How every command that makes a run ends: save it, show it, and say how it went.

use std::collections::BTreeMap;

use anyhow::Result;

use super::args::Format;
use super::{Status, console, report};
use crate::record::{Run, folder::Destination};
use crate::report::html;
use crate::support::text::counted;

const MAX_ERRORS_SHOWN: usize = 5;

pub fn save_and_show(run: Run, destination: Destination, format: Format) -> Result<Status> {
    // The process ends next, so freeing each finding would only take time.
    let run = &*Box::leak(Box::new(run));
    let (saved, shown) = rayon::join(|| save(run, destination), || report::render(run, format));
    // Results that took an hour are shown even if the disk is full.
    console::print(&shown?)?;
    let dir = saved?;
    let status = report_runner_errors(run);
    console::note(&format!("Saved to {dir}; open {dir}/index.html"));
    Ok(status)
}

/// Returns the folder, as messages show it.
pub fn save(run: &Run, destination: Destination) -> Result<String> {
    let (files, page) = rayon::join(|| run.to_files(), || html::page(run));
    let mut files = files?;
    files.insert("index.html".into(), page?.into_bytes());
    Ok(destination.write(&files)?.0.display().to_string())
}

fn report_runner_errors(run: &Run) -> Status {
    let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for cell in run.runner_errors() {
        *counts.entry((&run.subjects[cell.subject].name, &cell.judgement.reason)).or_default() += 1;
    }
    warn_of_errors(&counts)
}

/// `counts` holds the number of cells for each subject and reason.
pub fn warn_of_errors(counts: &BTreeMap<(&str, &str), usize>) -> Status {
    for ((subject, reason), count) in counts.iter().take(MAX_ERRORS_SHOWN) {
        console::warn(&format!("{subject} failed on {}: {reason}", counted(*count, "cell")));
    }
    if counts.len() > MAX_ERRORS_SHOWN {
        console::warn("there are more runner errors; `--format csv` lists them all");
    }
    if counts.is_empty() { Status::Done } else { Status::RunnerErrors }
}
