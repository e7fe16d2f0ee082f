//! The runner's own overhead: the same 500 prompts to a loopback server that answers at once, from
//! sinkbench and from Inspect AI. Needs python3 and GNU time.
//!
//!     cargo bench --bench models [-- REQUESTS ROUNDS]
#![allow(clippy::unwrap_used, clippy::print_stdout)]

#[allow(dead_code)]
#[path = "../tests/cli/scripted.rs"]
mod scripted;
mod support;

use std::fs;

use anyhow::{Result, ensure};
use serde_json::json;

use scripted::Scripted;
use support::{Measure, SINKBENCH, Timed, median};

const INSPECT: &str = "inspect-ai==0.3.299";
const CONNECTIONS: &str = "10";
const TASK: &str = r#"
from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.scorer import includes


@task
def review() -> Task:
    return Task(dataset=json_dataset("samples.jsonl"), scorer=includes())
"#;

fn main() -> Result<()> {
    let mut numbers = support::numbers();
    let (pairs, rounds) = (numbers.next().unwrap_or(500).div_ceil(2), numbers.next().unwrap_or(3));
    let inspect = support::venv(&[INSPECT, "openai"])?.join("inspect");
    let dir = tempfile::tempdir()?;
    support::write_pairs(&dir.path().join("cases"), pairs)?;
    fs::write(dir.path().join("task.py"), TASK)?;

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..rounds.max(1) {
        // Each server has a new address, so no round finds the last one's replies in the cache.
        let server = Scripted::replying(|_, _| r#"{"findings": []}"#.into());
        let run = format!("run --cases cases --jobs {CONNECTIONS} {}", server.flags());
        let run = Timed::new(SINKBENCH, &run, dir.path());
        ours.push(run.env("SINKBENCH_CACHE", dir.path().join("cache")).measure()?);
        ensure!(server.requests().len() == 2 * pairs, "sinkbench did not send every request");

        let sample = |request: scripted::Request| {
            let system = json!({"role": "system", "content": request.system});
            let user = json!({"role": "user", "content": request.user});
            json!({"input": [system, user], "target": "findings"}).to_string() + "\n"
        };
        let samples: String = server.requests().into_iter().map(sample).collect();
        fs::write(dir.path().join("samples.jsonl"), samples)?;
        let eval = "eval task.py --model openai-api/mock/scripted --display none --max-connections";
        let eval = Timed::new(&inspect, &format!("{eval} {CONNECTIONS}"), dir.path());
        let eval = eval.env("MOCK_BASE_URL", server.url()).env("MOCK_API_KEY", "none");
        theirs.push(eval.env("HOME", dir.path()).measure()?);
        ensure!(server.requests().len() == 4 * pairs, "Inspect did not send every request");
    }

    let (ours, theirs) = (median(ours), median(theirs));
    println!("{} requests, the median of {rounds}", 2 * pairs);
    for (name, Measure { seconds, mebibytes, .. }) in [("sinkbench", &ours), (INSPECT, &theirs)] {
        println!("  {name:<20} {seconds:7.3} s {mebibytes:6.0} MiB");
    }
    println!("  {:.1} times faster (target: 20)", theirs.seconds / ours.seconds);
    println!("  {:.1} times less memory (target: 5)", theirs.mebibytes / ours.mebibytes);
    Ok(())
}
