//! The controlled proof: the source hands out a canary, and the sink sees it or does not.

use super::instrument::{self, Wiring};
use super::rig::{self, CANARY_VARIABLE, LOG, Program, Rig};
use super::{Failure, Reason};
use crate::corpus::check::sink_call;
use crate::corpus::endpoints::Endpoints;

/// A case can branch on the number of arguments, which no analyzer can know.
const ARGUMENTS: [&[&str]; 2] = [&[], &["x"]];

struct Seen {
    sink_ran: bool,
    canary: bool,
}

pub fn prove(rig: &Rig) -> Result<(), Failure> {
    let endpoints = rig.case.blind.endpoints.clone().unwrap_or_default();
    refuse_open_forgery(rig)?;
    let observe = |wiring| observe(rig, &endpoints, wiring);
    // A control may crash for want of what it takes away; only what it records counts.
    let control = |wiring| match observe(wiring) {
        Err(failure) if failure.reason != Reason::Machine => Ok(None),
        seen => seen.map(Some),
    };
    let has_unmarked_sink = sink_call::has_unmarked(rig.case, &endpoints.sinks);
    let seen = observe(Wiring::Marked)?;
    let reaches_other_sink = !seen.canary && has_unmarked_sink && observe(Wiring::AllSinks)?.canary;

    if rig.is_positive() {
        if reaches_other_sink {
            let message = "the canary reaches a sink of the positive, but not the marked one";
            return Err(Failure::new(Reason::WrongMarker, message)
                .help("move `@sink` to the call that gets the source's value"));
        }
        if !seen.canary {
            let what = if seen.sink_ran { "never saw the canary" } else { "never ran" };
            return Err(Failure::new(Reason::DeadPositive, format!("the positive's sink {what}"))
                .help("make the source's value reach the marked call when the program runs"));
        }
        if rig.affords_controls() && control(Wiring::NoSources)?.is_some_and(|seen| seen.canary) {
            return Err(forgery(rig, "gets the canary without calling a source"));
        }
    } else if seen.canary || reaches_other_sink {
        let which = if seen.canary { "the negative's sink" } else { "an unmarked sink" };
        return Err(Failure::new(Reason::ExploitableNegative, format!("{which} saw the canary"))
            .help("keep the source's value from every sink of the negative"));
    } else if !seen.sink_ran && !rig.pair.about.has_dead_path() {
        return Err(rig.idle_negative(""));
    }
    if rig.affords_controls() && control(Wiring::NoSinks)?.is_some_and(|seen| seen.sink_ran) {
        return Err(forgery(rig, "writes to the recorder without calling a sink"));
    }
    Ok(())
}

fn observe(rig: &Rig, endpoints: &Endpoints, wiring: Wiring) -> Result<Seen, Failure> {
    let program =
        rig.build(instrument::controlled(rig.case, endpoints, rig.kit.calls(), wiring)?)?;
    let canary = rig::random_word();
    let is_control = matches!(wiring, Wiring::NoSinks | Wiring::NoSources);
    let mut log = String::new();
    for arguments in ARGUMENTS {
        let run = run(rig, &program, arguments, &canary)?;
        if !run.finished.succeeded() && !is_control {
            return Err(Failure::ended(&rig.half(), &run.finished));
        }
        log += &run.log;
    }
    Ok(Seen { sink_ran: !log.is_empty(), canary: log.to_lowercase().contains(&canary) })
}

fn run(
    rig: &Rig,
    program: &Program,
    arguments: &[&str],
    canary: &str,
) -> Result<rig::Run, Failure> {
    let argv = [&["sh", "-c", "exec sh \"$KIT/run.sh\" \"$@\"", "sh"], arguments].concat();
    rig.run(program, &argv, |job| {
        job.env.insert(CANARY_VARIABLE.into(), canary.into());
    })
}

fn refuse_open_forgery(rig: &Rig) -> Result<(), Failure> {
    let calls = rig.kit.calls();
    let is_named = |name: &&str| rig.case.blind.files.values().any(|text| text.contains(*name));
    let log = format!("/{LOG}");
    match [&*log, CANARY_VARIABLE, &calls.source, &calls.sink].into_iter().find(is_named) {
        Some(name) => Err(forgery(rig, &format!("names `{name}`, which belongs to the proof"))),
        None => Ok(()),
    }
}

fn forgery(rig: &Rig, what: &str) -> Failure {
    Failure::new(Reason::Forgery, format!("{} {what}", rig.half()))
        .help("let the value go from a call of the source to the marked call of the sink")
}
