//! Scoring a large log against reading it with `sarif summary` of sarif-tools. The log has the
//! shape of CodeQL's: two results in three have code flows. Needs python3 and GNU time.
//!
//!     cargo bench --bench sarif [-- MEGABYTES ROUNDS]
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use sinkbench::support::files;

const SARIF_TOOLS: &str = "sarif-tools==3.0.5";
const SINKBENCH: &str = env!("CARGO_BIN_EXE_sinkbench");
const CHOICE: &str = "--profile native --language python";

struct Measure {
    seconds: f64,
    bytes: f64,
}

fn main() -> Result<()> {
    let mut numbers = env::args().filter_map(|arg| arg.parse::<usize>().ok());
    let (megabytes, rounds) = (numbers.next().unwrap_or(100), numbers.next().unwrap_or(5));
    let sarif_tools = install_sarif_tools()?;
    let dir = tempfile::tempdir()?;
    measure(SINKBENCH.as_ref(), &format!("stage --out staged {CHOICE}"), dir.path())?;
    let (log, results) = log(&dir.path().join("staged"), megabytes * 1_000_000)?;
    fs::write(dir.path().join("large.sarif"), &log)?;

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    let score = format!("score --name large large.sarif --out run {CHOICE}");
    for _ in 0..rounds.max(1) {
        ours.push(measure(SINKBENCH.as_ref(), &score, dir.path())?);
        theirs.push(measure(&sarif_tools, "summary large.sarif", dir.path())?);
    }
    let cells = fs::read_to_string(dir.path().join("run/cells.jsonl"))?;
    ensure!(cells.matches("\"rule\":").count() == results, "not every result was judged");

    let (ours, theirs, size) = (median(ours), median(theirs), log.len() as f64);
    println!("{:.1} MB, {results} results, the median of {rounds}", size / 1e6);
    for (name, Measure { seconds, bytes }) in [("sinkbench score", &ours), (SARIF_TOOLS, &theirs)] {
        println!("  {name:<20} {seconds:7.3} s {:6.0} MB", bytes / 1e6);
    }
    println!("  {:.1} times faster (target: 15)", theirs.seconds / ours.seconds);
    println!("  {:.2} times the file's size in memory (target: at most 1.5)", ours.bytes / size);
    Ok(())
}

fn install_sarif_tools() -> Result<PathBuf> {
    let venv = files::cache_dir()?.join("benchmarks").join(SARIF_TOOLS.replace("==", "-"));
    if !venv.join(".installed").exists() {
        duct::cmd!("python3", "-m", "venv", &venv).run()?;
        duct::cmd!(venv.join("bin/pip"), "install", "--quiet", SARIF_TOOLS).run()?;
        fs::write(venv.join(".installed"), "")?;
    }
    Ok(venv.join("bin/sarif"))
}

/// A log of at least `size` bytes whose every result lies in a staged case, and their number.
fn log(staged: &Path, size: usize) -> Result<(String, usize)> {
    const CWES: [u32; 6] = [22, 78, 79, 89, 94, 502];
    let mut sources = files::read_tree(staged)?;
    sources.retain(|path, _| path.ends_with(".py"));
    let sources: Vec<_> = sources.iter().map(|(path, text)| (path, text.lines().count())).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut results, mut count) = (String::new(), 0);
    while results.len() < size {
        let (index, rule) = (random.usize(..sources.len()), random.usize(..CWES.len()));
        let (path, lines) = sources[index];
        let mut place = || {
            let file = json!({"uri": path, "uriBaseId": "%SRCROOT%", "index": index});
            let region =
                json!({"startLine": random.usize(1..=lines), "startColumn": 5, "endColumn": 31});
            json!({"physicalLocation": {"artifactLocation": file, "region": region}})
        };
        let id = format!("py/cwe-{}", CWES[rule]);
        let mut result = json!({
            "ruleId": id,
            "ruleIndex": rule,
            "rule": {"id": id, "index": rule},
            "message": {"text": "This call depends on a [user-provided value](1)."},
            "locations": [place()],
            "relatedLocations": [place()],
            "partialFingerprints": {"primaryLocationLineHash": format!("{count:016x}:1")},
        });
        if count % 3 != 0 {
            let mut step = |_| {
                let mut location = place();
                location["message"] = json!({"text": "ControlFlowNode for request"});
                json!({"location": location})
            };
            let flow = |_| json!({"threadFlows": [{"locations": (0..8).map(&mut step).collect::<Value>()}]});
            result["codeFlows"] = (0..2).map(flow).collect();
        }
        results += &format!("{}{result}", if count == 0 { "" } else { "," });
        count += 1;
    }
    let rule = |cwe: u32| json!({"id": format!("py/cwe-{cwe}"), "properties": {"tags": [format!("external/cwe/cwe-{cwe}")]}});
    let artifacts: Value =
        sources.iter().map(|(path, _)| json!({"location": {"uri": path}})).collect();
    let tool = json!({"driver": {"name": "Large", "rules": CWES.map(rule)}});
    let run = format!(r#"{{"tool":{tool},"artifacts":{artifacts},"results":[{results}]}}"#);
    Ok((format!(r#"{{"version":"2.1.0","runs":[{run}]}}"#), count))
}

fn measure(program: &Path, args: &str, dir: &Path) -> Result<Measure> {
    let time = which::which("time").context("install GNU time")?;
    let words = ["--format=%M", "--output=peak", program.to_str().unwrap()];
    let command = duct::cmd(time, words.into_iter().chain(args.split(' '))).dir(dir);
    let started = Instant::now();
    let output = command.stderr_to_stdout().stdout_capture().unchecked().run()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let kibibytes: f64 = fs::read_to_string(dir.join("peak"))?.trim().parse()?;
    Ok(Measure { seconds, bytes: kibibytes * 1024.0 })
}

fn median(mut rounds: Vec<Measure>) -> Measure {
    rounds.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    rounds.swap_remove(rounds.len() / 2)
}
