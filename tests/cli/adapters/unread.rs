//! Code that an analyzer passes over without a word. Its silence there is no verdict.

use crate::support::{Project, has_programs};

/// Writes the lone positive `cases/NAME/`.
fn positive(project: &Project, name: &str, language: &str, files: &[(&str, &str)]) {
    let keys = "profile = 'native'\ncwe = 78\nunpaired = true\nmechanism = 'm'\nsummary = 's'";
    project.write(&format!("cases/{name}/pair.toml"), format!("language = '{language}'\n{keys}"));
    for (path, text) in files {
        project.write(&format!("cases/{name}/positive/{path}"), text);
    }
}

#[test]
fn a_file_that_only_semgreps_text_rules_read_is_no_miss() {
    let project = Project::new();
    let rule = |id: &str, language: &str, pattern: &str| {
        let rest = "message: m, severity: ERROR, metadata: {cwe: CWE-78}";
        format!("- {{id: {id}, languages: [{language}], {pattern}, {rest}}}\n")
    };
    let rules =
        rule("run", "js", "pattern: run(...)") + &rule("text", "regex", "pattern-regex: zzz");
    project.write("rules.yaml", format!("rules:\n{rules}"));
    positive(&project, "a-plain", "javascript", &[("job.js", "run(x); // @sink\n")]);
    positive(&project, "b-minified", "javascript", &[("job.min.js", "run(x); // @sink\n")]);
    let output = project.run("run --cases cases --tool ruff --rules own=rules.yaml --format csv");
    assert_eq!(output.exits(0).column("outcome")[2..], ["reached", "inconclusive"]);
}

#[test]
fn ruff_and_bandit_read_a_windowed_script() {
    let project = Project::new();
    let code = "import os\nos.system(input())  # @sink\n";
    positive(&project, "windowed", "python", &[("main.py", "x = 1\n"), ("job.pyw", code)]);
    let output = project.run("run --cases cases --tool ruff,bandit --format csv").exits(0);
    assert_eq!(output.column("verdict"), ["TP"; 2]);
}

#[test]
fn spotbugs_is_placed_by_package_and_an_annotation_gives_no_miss() {
    if !has_programs(&["java", "javac", "mvn"]) {
        return;
    }
    let project = Project::new();
    let job = "class Job {\n void run(String text) throws Exception {\n  \
               Runtime.getRuntime().exec(\"ls \" + text); // @sink\n }\n}\n";
    let packaged = format!("package com.x;\n{job}");
    let other = "package com.y;\nclass Job {}\n";
    positive(&project, "packages", "java", &[("x/Job.java", &packaged), ("y/Job.java", other)]);
    let silenced = format!("@SuppressFBWarnings {job}@interface SuppressFBWarnings {{}}\n");
    positive(&project, "silenced", "java", &[("Job.java", &silenced)]);
    let output = project.run("run --cases cases --tool spotbugs --format csv").exits(0);
    assert_eq!(output.column("outcome"), ["reached", "inconclusive"]);
}

#[test]
fn a_cases_ignore_file_hides_nothing_from_bifrost() {
    if !has_programs(&["python3"]) {
        return;
    }
    let project = Project::new();
    project.pair("hidden", "profile = 'controlled'", "x = 1\n", "x = 2\n");
    let code = "def source():\n    return 'a'\ndef sink(v):\n    pass\n\
                def main():\n    sink(source())  # @sink\n";
    for half in ["positive", "negative"] {
        project.write(&format!("cases/hidden/{half}/lib/flow.py"), code);
        project.write(&format!("cases/hidden/{half}/.gitignore"), "lib/\n");
    }
    let output = project.run("run --cases cases --tool bifrost --format csv").exits(0);
    assert_eq!(output.column("outcome"), ["reached"; 2]);
}

#[test]
fn a_header_that_clang_never_read_is_no_true_negative() {
    if !has_programs(&["clang-19"]) {
        return;
    }
    let project = Project::new();
    let keys = "language = 'c'\nprofile = 'native'\ncwe = 78\nmechanism = 'm'\nsummary = 's'";
    project.write("cases/header/pair.toml", keys);
    let header = "#include <stdlib.h>\nstatic void job(void) {\n    system(\"id\"); // @sink\n}\n";
    for (half, start) in [("positive", "#include \"job.h\"\n"), ("negative", "")] {
        project.write(&format!("cases/header/{half}/job.h"), header);
        project
            .write(&format!("cases/header/{half}/main.c"), format!("{start}int main(void) {{}}\n"));
    }
    let output = project.run("run --cases cases --tool clang --format csv").exits(0);
    assert_eq!(output.column("outcome"), ["not-reached", "inconclusive"]);
}
