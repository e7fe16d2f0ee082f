//! Shares processes between cases, and splits a batch that fails until the culprit stands alone.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use rayon::prelude::*;

use super::canary::Canary;
use super::invoke::{Invoker, Said};
use super::manifest::{Batch, Liveness};
use crate::finding::evidence::Scan;
use crate::stage::Blind;

/// Keeps a process's memory and command line within bounds.
const MAX_CASES: usize = 4000;

/// A case's scan, or why the tool gave none.
pub type Scanned = Result<Scan, String>;
/// The errors that a tool reports even of the canary, and so of no case in particular.
type Errors = BTreeSet<String>;
/// Takes cases' results as soon as they are final.
pub type Sink<'a> = dyn Fn(&[&Blind], Vec<Scanned>) -> Result<()> + Sync + 'a;

pub struct Scanner<'a> {
    invoker: Invoker<'a>,
    canary: Canary,
    /// How the tool did on the canary alone.
    control: Mutex<Option<Result<Errors, String>>>,
    done: &'a Sink<'a>,
}

impl<'a> Scanner<'a> {
    pub fn new(invoker: Invoker<'a>, done: &'a Sink<'a>) -> Result<Self> {
        let assignment = invoker.assignment;
        let canary = Canary::new(&assignment.canary, assignment.language, invoker.endpoints)?;
        Ok(Self { invoker, canary, control: Mutex::new(None), done })
    }

    pub fn scan(&self, cases: Vec<&Blind>, isolate: bool) -> Result<()> {
        let may_share = |case: &&Blind| match self.invoker.assignment.scan.batch {
            _ if isolate => false,
            Batch::All => true,
            Batch::SingleFile => case.source_files().count() == 1,
            Batch::None => false,
        };
        let (shared, alone): (Vec<&Blind>, Vec<&Blind>) = cases.into_iter().partition(may_share);
        shared.par_chunks(MAX_CASES).try_for_each(|batch| self.together(batch))?;
        if alone.is_empty() {
            return Ok(());
        }
        match self.control()? {
            Ok(_) => alone.par_iter().with_max_len(1).try_for_each(|case| self.alone(case)),
            Err(why) => self.fail(&alone, &why),
        }
    }

    fn together(&self, cases: &[&Blind]) -> Result<()> {
        let said = self.invoker.invoke(&[cases, &[&self.canary.0.blind]].concat())?;
        let said = said.and_then(|said| self.vet(said));
        let usual = match &said {
            Ok((_, errors)) if errors.is_empty() => Errors::new(),
            _ => match self.control()? {
                Ok(errors) => errors,
                Err(why) => return self.fail(cases, &why),
            },
        };
        match (said, cases) {
            (Ok((scans, errors)), _) if errors.is_subset(&usual) => {
                (self.done)(cases, scans.into_iter().map(Ok).collect())
            }
            (_, [case]) => self.alone(case),
            _ => {
                let (left, right) = cases.split_at(cases.len() / 2);
                let (left, right) = rayon::join(|| self.together(left), || self.together(right));
                left.and(right)
            }
        }
    }

    fn alone(&self, case: &Blind) -> Result<()> {
        let scanned = self.invoker.invoke(&[case])?.map(|mut said| said.scans.remove(0));
        (self.done)(&[case], vec![scanned])
    }

    fn fail(&self, cases: &[&Blind], why: &str) -> Result<()> {
        (self.done)(cases, vec![Err(why.to_owned()); cases.len()])
    }

    /// The lock is not held during the scan, in which this thread may take up other work.
    fn control(&self) -> Result<Result<Errors, String>> {
        let slot = || self.control.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = slot().clone() {
            return Ok(known);
        }
        let said = self.invoker.invoke(&[&self.canary.0.blind])?;
        let control = said.and_then(|said| self.vet(said)).map(|(_, errors)| errors);
        Ok(slot().insert(control).clone())
    }

    /// Takes the canary's scan, which is the last, and holds it to the tool's proof of life.
    fn vet(&self, mut said: Said) -> Result<(Vec<Scan>, Errors), String> {
        let assignment = self.invoker.assignment;
        let scan = said.scans.pop().ok_or("the canary has no scan")?;
        let notices = scan.format.read(scan.output.get()).map_err(|error| format!("{error:#}"))?;
        let notices = notices.notices.into_iter().map(|notice| notice.message);
        let errors: Errors = notices.chain(scan.complaints.iter().cloned()).collect();
        let reading = scan.read(&self.canary.0.blind, &assignment.scan.interpretation());
        let reading = reading.unwrap_or_default();
        let failure = match assignment.liveness {
            Liveness::Canary if !self.canary.is_found_by(&reading.findings) => {
                "the tool missed the canary, a known positive, so its rules are not live"
            }
            Liveness::LoadedRules if !said.has_loaded_rules => "the tool loaded no rules",
            _ => return Ok((said.scans, errors)),
        };
        Err(reading.doubt.map_or(failure.to_owned(), |doubt| format!("{failure}; {doubt}")))
    }
}
