//! The commands that have no target of their own.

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
    let (cold, warm) = (bench.once("check --prove")?, bench.time("check --prove")?);
    push("check --prove", cold);
    let ratio = cold.seconds / warm.seconds;
    push(&format!("check --prove, again: {ratio:.0}× faster; 20× is {}", met(ratio >= 20.0)), warm);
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
