//! The runner's own overhead: the same 500 prompts to a loopback server that answers at once, from
//! sinkbench and from Inspect AI. Needs python3 and GNU time.
//!
//!     cargo bench --bench models [-- REQUESTS ROUNDS]
#![allow(clippy::unwrap_used, clippy::print_stdout)]

#[allow(dead_code)]
#[path = "../tests/cli/scripted.rs"]
mod scripted;

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sinkbench::support::files;

use scripted::Scripted;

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

struct Measure {
    seconds: f64,
    mebibytes: f64,
}

fn main() -> Result<()> {
    let mut numbers = env::args().filter_map(|arg| arg.parse::<usize>().ok());
    let (pairs, rounds) = (numbers.next().unwrap_or(500).div_ceil(2), numbers.next().unwrap_or(3));
    let inspect = install_inspect()?;
    let dir = tempfile::tempdir()?;
    write_pairs(dir.path(), pairs)?;
    fs::write(dir.path().join("task.py"), TASK)?;

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..rounds.max(1) {
        // Each server has a new address, so no round finds the last one's replies in the cache.
        let server = Scripted::replying(|_, _| r#"{"findings": []}"#.into());
        let run = format!("run --cases cases --jobs {CONNECTIONS} {}", server.flags());
        ours.push(measure(env!("CARGO_BIN_EXE_sinkbench").as_ref(), &run, dir.path(), &server)?);
        ensure!(server.requests().len() == 2 * pairs, "sinkbench did not send every request");

        let sample = |request: scripted::Request| {
            let system = json!({"role": "system", "content": request.system});
            let user = json!({"role": "user", "content": request.user});
            json!({"input": [system, user], "target": "findings"}).to_string() + "\n"
        };
        let samples: String = server.requests().into_iter().map(sample).collect();
        fs::write(dir.path().join("samples.jsonl"), samples)?;
        let eval = "eval task.py --model openai-api/mock/scripted --display none --max-connections";
        theirs.push(measure(&inspect, &format!("{eval} {CONNECTIONS}"), dir.path(), &server)?);
        ensure!(server.requests().len() == 4 * pairs, "Inspect did not send every request");
    }

    let (ours, theirs) = (median(ours), median(theirs));
    println!("{} requests, the median of {rounds}", 2 * pairs);
    for (name, Measure { seconds, mebibytes }) in [("sinkbench", &ours), (INSPECT, &theirs)] {
        println!("  {name:<20} {seconds:7.3} s {mebibytes:6.0} MiB");
    }
    println!("  {:.1} times faster (target: 20)", theirs.seconds / ours.seconds);
    println!("  {:.1} times less memory (target: 5)", theirs.mebibytes / ours.mebibytes);
    Ok(())
}

fn install_inspect() -> Result<PathBuf> {
    let venv = files::cache_dir()?.join("benchmarks").join(INSPECT.replace("==", "-"));
    if !venv.join(".installed").exists() {
        duct::cmd!("python3", "-m", "venv", &venv).run()?;
        duct::cmd!(venv.join("bin/pip"), "install", "--quiet", INSPECT, "openai").run()?;
        fs::write(venv.join(".installed"), "")?;
    }
    Ok(venv.join("bin/inspect"))
}

fn write_pairs(dir: &Path, count: usize) -> Result<()> {
    let keys = "language = \"python\"\nprofile = \"native\"\ncwe = 78\n\
                mechanism = \"unrelated-value\"\nsummary = \"A benchmark.\"\n";
    for index in 0..count {
        files::write_inside(dir, &format!("cases/p{index}/pair.toml"), keys)?;
        for (half, name) in [("positive", "first"), ("negative", "second")] {
            let setup = format!("import os\nfirst = os.environ['JOB']\nsecond = 'echo {index}'");
            let code = format!("{setup}\nos.system({name})  # @sink\n");
            files::write_inside(dir, &format!("cases/p{index}/{half}/main.py"), code)?;
        }
    }
    Ok(())
}

/// Runs a program with an empty home and no telemetry.
fn measure(program: &Path, args: &str, dir: &Path, server: &Scripted) -> Result<Measure> {
    let time = which::which("time").context("install GNU time")?;
    let words = ["--format=%M", "--output=peak", program.to_str().unwrap()];
    let command = duct::cmd(time, words.into_iter().chain(args.split(' '))).dir(dir).full_env([
        ("HOME", dir.to_str().unwrap()),
        ("DO_NOT_TRACK", "1"),
        ("MOCK_BASE_URL", &server.url()),
        ("MOCK_API_KEY", "none"),
    ]);
    let started = Instant::now();
    let output = command.stderr_to_stdout().stdout_capture().unchecked().run()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let kibibytes: f64 = fs::read_to_string(dir.join("peak"))?.trim().parse()?;
    Ok(Measure { seconds, mebibytes: kibibytes / 1024.0 })
}

fn median(mut rounds: Vec<Measure>) -> Measure {
    rounds.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    rounds.swap_remove(rounds.len() / 2)
}
