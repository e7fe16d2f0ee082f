//! The recorder that a proof's copy of a case calls.

use std::fmt::Debug;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

fn record(line: &str) {
    OpenOptions::new()
        .append(true)
        .create(true)
        .open("/scratch/sink.log")
        .and_then(|mut log| log.write_all(format!("{line}\n").as_bytes()))
        .expect("the sink log is writable");
}

pub fn source() -> String {
    std::env::var("PROOF_CANARY").expect("the proof sets PROOF_CANARY")
}

pub fn sink(value: impl Debug) {
    record(&format!("{value:?}"));
}

pub fn hit() {
    let late = Path::new("/scratch/marker").exists();
    record(if late { "late" } else { "hit" });
}
