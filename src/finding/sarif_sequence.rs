//! SARIF logs one after another, from a tool that takes one file at a time.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Default, Serialize, Deserialize)]
struct Log {
    version: String,
    runs: Vec<Box<RawValue>>,
}

/// One log with the runs of all.
pub fn join(text: &str) -> Result<String> {
    let mut whole = Log::default();
    for log in serde_json::Deserializer::from_str(text).into_iter::<Log>() {
        let log = log.context("this is not a sequence of SARIF logs")?;
        whole.version = log.version;
        whole.runs.extend(log.runs);
    }
    Ok(serde_json::to_string(&whole)?)
}
