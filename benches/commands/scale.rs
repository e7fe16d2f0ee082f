//! How time and memory grow with ten times the cases.

use anyhow::Result;
use serde_json::json;
use sinkbench::corpus::load;
use sinkbench::report::table::Table;
use sinkbench::stage::{self, Case};
use sinkbench::support::files;

use crate::support::Measure;
use crate::{Bench, met, seconds};

/// `{cases}` chooses the corpus, and `{name}` keeps its files apart from the others'.
const COMMANDS: [(&str, &str); 9] = [
    ("check", "check {cases}"),
    ("stage", "stage {cases} --out {name}-staged-{round}"),
    ("score", "score --name log {name}.sarif --cwe any {cases} --out {name}-run"),
    ("report", "report {name}-run"),
    ("diff", "diff {name}-run {name}-run"),
    ("verify", "verify {name}-run"),
    ("explain", "explain {name}-run {template}"),
    ("findings", "findings {name}.sarif"),
    ("run, from the cache", "run --tool ruff {cases} --out {name}-ruff"),
];

pub fn measure(bench: &Bench) -> Result<Vec<Table>> {
    let built_in = of_corpus(bench, "built-in", None, "direct")?;
    let small = of_corpus(bench, "small", Some("small"), "p1")?;
    let large = of_corpus(bench, "large", Some("large"), "p1")?;
    let sizes = [bench.pairs / 10, bench.pairs].map(|pairs| format!("{pairs} pairs"));
    let header = ["Command", "Built-in", &sizes[0], &sizes[1], "Time", "Memory", "Within 12×"];
    let mut table = Table::new(&header);
    let shown = |it: Measure| format!("{}, {:.0} MiB", seconds(it.seconds), it.mebibytes);
    for (index, (name, _)) in COMMANDS.iter().enumerate() {
        let (small, large) = (small[index], large[index]);
        let (time, memory) = (large.seconds / small.seconds, large.mebibytes / small.mebibytes);
        table.push([
            (*name).to_owned(),
            shown(built_in[index]),
            shown(small),
            shown(large),
            format!("{time:.1}×"),
            format!("{memory:.1}×"),
            met(time.max(memory) <= 12.0),
        ]);
    }
    Ok(vec![table])
}

fn of_corpus(bench: &Bench, name: &str, dir: Option<&str>, template: &str) -> Result<Vec<Measure>> {
    let roots: Vec<_> = dir.iter().map(|dir| bench.path(dir)).collect();
    let staged = stage::stage(&load::load(&roots)?.pairs, 0)?;
    files::write_inside(&bench.path(""), &format!("{name}.sarif"), log(&staged))?;
    let cases = dir.map_or("--profile controlled,native".into(), |dir| format!("--cases {dir}"));
    let time = |(_, command): &(&str, &str)| {
        let command = command.replace("{cases}", &cases).replace("{name}", name);
        bench.time(&command.replace("{template}", template))
    };
    COMMANDS.iter().map(time).collect()
}

/// A log that flags the sink of two cases in three.
fn log(cases: &[Case]) -> String {
    let flagged = cases
        .iter()
        .enumerate()
        .filter(|(index, case)| index % 3 > 0 && case.blind.pull_request.is_none());
    let result = |(_, case): (usize, &Case)| {
        let sink = &case.sinks[0];
        let place = json!({
            "artifactLocation": {"uri": format!("{}/{}", case.blind.id, sink.file)},
            "region": {"startLine": sink.lines.map(|lines| lines.start)},
        });
        json!({"ruleId": "flow", "message": {"text": "A flow."}, "locations": [{"physicalLocation": place}]})
    };
    let run = json!({"tool": {"driver": {"name": "log"}}, "results": Vec::from_iter(flagged.map(result))});
    json!({"version": "2.1.0", "runs": [run]}).to_string()
}
