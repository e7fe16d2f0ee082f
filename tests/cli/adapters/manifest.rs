//! Keys of a manifest that the built-in adapters lean on, tried with a scripted tool.

use super::pair;
use crate::support::{Output, Project};

/// Flags line 5 of each file that it is given, unless that line holds `second`.
const TOOL: &str = r#"
for file; do
    grep -q 'system(second)' "$file" && results= || results='{"ruleId":"r","locations":[{"physicalLocation":
        {"artifactLocation":{"uri":"'$file'"},"region":{"startLine":5}}}]}'
    echo '{"version":"2.1.0","runs":[{"results":['"$results"']}]}'
    grep -q skipped "$file" || echo "$(date +%N) reading $PWD/$file" >&2
    ! grep -q garbled "$file" || echo "$(date +%N) ERROR $file is garbled" >&2
done
"#;

fn project(identity: &str, scan: &str) -> Project {
    let project = Project::new();
    let manifest = format!(
        r#"version = "1.0"
[identity]
command = ["echo", "1.0"]
{identity}
[[scan]]
profile = "native"
languages = ["python"]
batch = "all"
command = ["sh", "{{{{ adapter }}}}/tool.sh", "{{{{ files }}}}"]
format = "sarif-sequence"
coverage = "ignores-off"
cwes = {{ r = [78] }}
{scan}"#
    );
    project.write("adapters/mine/adapter.toml", manifest).write("adapters/mine/tool.sh", TOOL);
    project.write(
        "adapters/mine/canaries/native/python/main.py",
        "import os\n\n\n\nos.system(input())  # @sink\n",
    );
    project.command_pair("plain");
    project
}

fn run(project: &Project) -> Output {
    project.run("run --tool mine --cases cases --format csv")
}

#[test]
fn printed_lines_cast_doubt_only_on_the_case_that_they_concern() {
    let project = project("", "read_lines = 'reading (.+)'\nerror_lines = 'ERROR (.+)'");
    project.command_pair("skipped").command_pair("garbled");
    let output = run(&project).exits(0);
    assert_eq!(pair(&output, "plain"), ["TP", "TN"]);
    assert_eq!(pair(&output, "skipped"), ["TP", "inconclusive"]);
    assert_eq!(pair(&output, "garbled"), ["TP", "inconclusive"]);
    output
        .says("reported: main.py is not among the files read")
        .says("reported: main.py is garbled");
}

#[test]
fn a_part_is_recorded_and_its_failure_stops_the_run() {
    let present = project("parts = { plugin = ['echo', 'plugin 7.7'] }", "");
    present.run("run --tool mine --cases cases --out run").exits(0);
    assert!(present.read("run/run.json").contains("plugin 7.7"));
    let missing = project("parts = { plugin = ['sh', '-c', 'echo no plugin >&2; false'] }", "");
    run(&missing).exits(2).says("no plugin");
}

#[test]
fn a_generated_file_stays_in_the_workspace() {
    let project = project("", r#"files = { "{{ cases[0] }}/../../../out.txt" = "text" }"#);
    run(&project).exits(2).says("out.txt");
}
