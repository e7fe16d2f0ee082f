//! `verify`: only a whole, consistent run passes.

use std::fs;

use sinkbench::support::digest;

use crate::report::{project, score};
use crate::support::Project;

const FILES: [&str; 5] = ["run.json", "cases.jsonl", "cells.jsonl", "evidence.jsonl", "index.html"];

fn scored() -> Project {
    let project = project(2);
    score(&project, "run", "X. XX", "");
    project
}

/// Edits files of the run and mends its list of digests, as a forger would.
fn forge(project: &Project, files: &[&str], edit: impl Fn(&str) -> String) {
    for file in files {
        let path = format!("run/{file}");
        let (old, new) = (project.read(&path), edit(&project.read(&path)));
        assert_ne!(old, new);
        let list = project.read("run/SHA256SUMS");
        project
            .write("run/SHA256SUMS", list.replace(&digest::of_bytes(old), &digest::of_bytes(&new)));
        project.write(&path, new);
    }
}

#[test]
fn a_run_verifies_alone_and_has_one_digest_that_a_reader_can_demand() {
    let project = scored();
    fs::remove_dir_all(project.path("cases")).unwrap();
    fs::rename(project.path("run"), project.path("moved")).unwrap();
    project.write("moved/.DS_Store", "");
    let project = project.with_env("PATH", "");

    let digest = digest::of_bytes(project.read("moved/SHA256SUMS"));
    project.run("verify moved").exits(0).says(&digest);
    assert_eq!(project.run("verify moved --format json").json()["digest"], digest);
    project.run(&format!("verify moved --digest {}", digest.to_uppercase())).exits(0);
    project.run(&format!("verify moved --digest {}", "0".repeat(64))).exits(1).says(&digest);
    project.run("verify moved --digest abc").exits(2);
    project.run("verify nowhere").exits(2);
}

#[test]
fn any_changed_cut_missing_or_added_file_fails() {
    let project = scored();
    for file in FILES.into_iter().chain(["SHA256SUMS"]) {
        let path = format!("run/{file}");
        let whole = project.read(&path);
        for damaged in
            [format!("{whole} "), whole[..whole.floor_char_boundary(whole.len() / 2)].into()]
        {
            if damaged != whole {
                project.write(&path, damaged).run("verify run").exits(1).says("NOT verified");
            }
        }
        fs::remove_file(project.path(&path)).unwrap();
        project.run("verify run").exits(1).says(file);
        project.run("report run").exits(2);
        project.write(&path, whole);
    }
    project.run("verify run").exits(0);
    project.write("run/better.html", "").run("verify run").exits(1).says("better.html");
}

#[test]
fn a_half_written_run_fails() {
    let project = Project::new();
    project.write("run/run.json.sinkbench-partial", "{").run("verify run").exits(1);
}

#[test]
fn a_forged_outcome_fails_although_its_digests_are_right() {
    let project = scored();
    forge(&project, &["cells.jsonl"], |text| text.replacen("\"not-reached\"", "\"reached\"", 1));
    let verified = project.run("verify run --format json").exits(1);
    assert!(verified.json()["digest"].is_null());
    verified.says(
        "t0/negative (native python) is recorded as reached, but its evidence gives not-reached",
    );
}

#[test]
fn forged_findings_and_dropped_cells_fail() {
    let project = scored();
    forge(&project, &["cells.jsonl"], |text| {
        text.replacen("\"rule\":\"taint\"", "\"rule\":\"x\"", 1)
    });
    project.run("verify run").exits(1).says("that its evidence does not give");

    let project = scored();
    let first_three = |text: &str| text.split_inclusive('\n').take(3).collect();
    forge(&project, &["cells.jsonl", "evidence.jsonl"], first_three);
    project.run("verify run").exits(1).says("no cell for t1/negative");
}

#[test]
fn a_garbled_header_fails_and_a_newer_format_asks_for_an_upgrade() {
    let project = scored();
    forge(&project, &["run.json"], |text| text.replace("\"subjects\"", "\"objects\""));
    project.run("verify run").exits(1).says("run.json cannot be read");
    forge(&project, &["run.json"], |text| text.replace("_format\": 1", "_format\": 99"));
    project.run("verify run").exits(2).says("upgrade sinkbench");
}

#[test]
fn the_committed_run_verifies_and_holds_the_readmes_figures() {
    let root = env!("CARGO_MANIFEST_DIR");
    let run = format!("{root}/reports/analyzers");
    if !crate::support::available("reports/analyzers", std::path::Path::new(&run).exists()) {
        return;
    }
    let readme = std::fs::read_to_string(format!("{root}/README.md")).unwrap();
    let project = Project::without_installs().with_env("PATH", "/nowhere");
    let digest = readme.split("--digest ").nth(1).unwrap().split_whitespace().next().unwrap();
    project.run(&format!("verify {run:?} --digest {digest}")).exits(0);

    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let report = project.run(&format!("report {run:?}")).exits(0).stdout;
    let printed: Vec<String> = report.lines().map(words).collect();
    let figures = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(figures.lines().count() > 5);
    for line in figures.lines() {
        assert!(printed.contains(&words(line)), "the run does not say: {line}");
    }
}
