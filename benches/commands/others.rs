//! The remaining commands, and the cache of proofs.

use anyhow::Result;
use sinkbench::report::table::Table;
use sinkbench::support::files;

use crate::{Bench, met, seconds};

const QUICK: [&str; 10] = [
    "tools",
    "rules verify",
    "new timed-{round} --out new-{round}",
    "run --dry-run",
    "run --mutate --dry-run",
    "probe --dry-run",
    "import owasp suite --out imported-{round}",
    "guard --allow run -- true",
    "schema pair",
    "completions bash",
];

pub fn measure(bench: &Bench) -> Result<Vec<Table>> {
    write_suite(bench)?;
    let mut table = Table::new(&["Command", "Time", "Memory"]);
    let mut push = |command: &str, measure: crate::Measure| {
        let memory = format!("{:.0} MiB", measure.mebibytes);
        table.push([command.replace("-{round}", ""), seconds(measure.seconds), memory]);
    };
    for command in QUICK {
        push(command, bench.time(command)?);
    }
    bench.once("tools install semgrep")?;
    push("challenge --tool semgrep", bench.sinkbench("challenge --tool semgrep").measure()?);
    Ok(vec![table])
}

pub fn proofs(bench: &Bench) -> Result<Vec<Table>> {
    let (first, second) = (bench.once("check --prove")?, bench.time("check --prove")?);
    let mut table = Table::new(&["Work", "First", "Second", "Ratio", "Over 20×"]);
    let ratio = first.seconds / second.seconds;
    let times = [seconds(first.seconds), seconds(second.seconds)];
    table.push([
        "check --prove",
        &times[0],
        &times[1],
        &format!("{ratio:.0}×"),
        &met(ratio > 20.0),
    ]);
    Ok(vec![table])
}

/// A suite in the OWASP Benchmark's layout, with a test for each generated pair.
fn write_suite(bench: &Bench) -> Result<()> {
    let (suite, mut labels) = (bench.path("suite"), String::new());
    for index in 0..bench.pairs {
        let (half, is_real) = if index % 3 == 0 { ("positive", true) } else { ("negative", false) };
        let code = files::read_text(&bench.path(&format!("large/p{index}/{half}/main.py")))?;
        let code = code.replace("# @sink", "").replace("# @source", "");
        files::write_inside(&suite, &format!("testcode/BenchmarkTest{index:05}.py"), code)?;
        labels.push_str(&format!("BenchmarkTest{index:05},cmdi,{is_real},78\n"));
    }
    files::write_inside(&suite, "expectedresults-1.csv", labels)
}
