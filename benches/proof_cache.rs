//! How much quicker `check --prove` is the second time. Arguments choose the cases:
//!
//!     cargo bench --bench proof_cache -- --language python

#![allow(clippy::print_stdout, reason = "a benchmark prints its ratios")]

use std::env;
use std::time::Instant;

use anyhow::Result;

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let seconds = |args: &[&str]| -> Result<f64> {
        let args = args.iter().copied().chain(chosen.iter().map(String::as_str));
        let started = Instant::now();
        duct::cmd(env!("CARGO_BIN_EXE_sinkbench"), args).stdout_null().run()?;
        Ok(started.elapsed().as_secs_f64())
    };
    let first = seconds(&["check", "--prove", "--no-cache"])?;
    let second = seconds(&["check", "--prove"])?;
    println!("first run {first:.1} s, second {second:.2} s: {:.0} times quicker", first / second);
    Ok(())
}
