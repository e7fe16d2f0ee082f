//! A run as files: run.json, and a line of JSON for each case, cell and piece of evidence.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::folder::{self, Damaged, Files, HEADER};
use super::{Cell, Header, Run};
use crate::finding::evidence::Evidence;
use crate::judge::Judgement;
use crate::stage::Case;
use crate::subject::Subject;

/// Every later release must open runs of this version.
pub const FORMAT_VERSION: u32 = 1;
/// Tells these runs from probe runs, which are never scored with them.
const KIND: &str = "detection";

const CASES: &str = "cases.jsonl";
const CELLS: &str = "cells.jsonl";
const EVIDENCE: &str = "evidence.jsonl";

/// The start of every run.json.
#[derive(Serialize, Deserialize)]
pub struct Preamble {
    pub sinkbench_format: u32,
    pub kind: String,
}

impl Preamble {
    pub fn new(kind: &str) -> Self {
        Self { sinkbench_format: FORMAT_VERSION, kind: kind.to_owned() }
    }

    /// Refuses a format that is newer than this release.
    pub fn of(files: &Files) -> Result<Self> {
        let header = files.get(HEADER).context("run.json is missing")?;
        let preamble: Self =
            serde_json::from_slice(header).context("run.json is not a run's header")?;
        let version = preamble.sinkbench_format;
        ensure!(
            version <= FORMAT_VERSION,
            "the run has format {version}; upgrade sinkbench to open it"
        );
        Ok(preamble)
    }
}

#[derive(Serialize, Deserialize)]
struct HeaderFile {
    #[serde(flatten)]
    preamble: Preamble,
    #[serde(flatten)]
    header: Header,
    subjects: Vec<Subject>,
}

/// A line of cells.jsonl or evidence.jsonl. The two files list the cells in the same order.
#[derive(Serialize, Deserialize)]
struct Line<S, T> {
    subject: S,
    case: S,
    repeat: u32,
    value: T,
}

impl Run {
    pub fn to_files(&self) -> Result<Files> {
        let (header, subjects) = (self.header.clone(), self.subjects.clone());
        let header = HeaderFile { preamble: Preamble::new(KIND), header, subjects };
        let cells = self.cells.par_iter();
        Ok(Files::from([
            (HEADER.into(), (serde_json::to_string_pretty(&header)? + "\n").into_bytes()),
            (CASES.into(), to_lines(self.cases.par_iter())?),
            (CELLS.into(), to_lines(cells.clone().map(|cell| self.line(cell, &cell.judgement)))?),
            (EVIDENCE.into(), to_lines(cells.map(|cell| self.line(cell, &cell.evidence)))?),
        ]))
    }

    fn line<T>(&self, cell: &Cell, value: T) -> Line<&str, T> {
        let (subject, case) = (&self.subjects[cell.subject].name, &self.cases[cell.case].blind.id);
        Line { subject, case, repeat: cell.repeat, value }
    }

    /// Reads a run folder, after checking its digests.
    pub fn open(dir: &Path) -> Result<Self> {
        Self::from_files(&folder::open(dir)?.files)
            .with_context(|| format!("cannot open {}", dir.display()))
    }

    pub fn from_files(files: &Files) -> Result<Self> {
        let kind = Preamble::of(files)?.kind;
        ensure!(kind == KIND, "this is a {kind} run, which has no scorecards");
        let HeaderFile { header, subjects, .. } = serde_json::from_slice(&files[HEADER])?;
        let cases: Vec<Case> = from_lines(files, CASES)?;
        let judgements: Vec<Line<String, Judgement>> = from_lines(files, CELLS)?;
        let evidence: Vec<Line<String, Evidence>> = from_lines(files, EVIDENCE)?;
        let disagree =
            || Damaged(format!("{CELLS}, {EVIDENCE} and {CASES} do not list the same cells"));
        ensure!(judgements.len() == evidence.len(), disagree());

        let case_indexes: HashMap<&str, usize> =
            cases.iter().map(|case| case.blind.id.as_str()).zip(0..).collect();
        let cell = |(judged, said): (Line<String, Judgement>, Line<String, Evidence>)| {
            let is_same = (&judged.subject, &judged.case, judged.repeat)
                == (&said.subject, &said.case, said.repeat);
            is_same.then_some(Cell {
                subject: subjects.iter().position(|subject| subject.name == judged.subject)?,
                case: *case_indexes.get(judged.case.as_str())?,
                repeat: judged.repeat,
                evidence: said.value,
                judgement: judged.value,
            })
        };
        let cells: Vec<Cell> = judgements
            .into_iter()
            .zip(evidence)
            .map(cell)
            .collect::<Option<_>>()
            .ok_or_else(disagree)?;
        let position = |cell: &Cell| (cell.subject, cell.case, cell.repeat);
        ensure!(
            cells.is_sorted_by(|a, b| position(a) < position(b)),
            Damaged(format!("{CELLS} repeats a cell"))
        );
        Ok(Self { header, subjects, cases, cells })
    }
}

pub fn to_lines<T: Serialize>(values: impl ParallelIterator<Item = T>) -> Result<Vec<u8>> {
    let line = |value: T| serde_json::to_string(&value).map(|json| json + "\n");
    Ok(values.map(line).collect::<Result<String, _>>()?.into_bytes())
}

pub fn from_lines<T: DeserializeOwned + Send>(files: &Files, name: &str) -> Result<Vec<T>> {
    let bytes = files.get(name).ok_or_else(|| Damaged(format!("{name} is missing")))?;
    let lines = bytes.par_split(|byte| *byte == b'\n').filter(|line| !line.is_empty());
    let values = lines.map(serde_json::from_slice).collect::<Result<_, _>>();
    Ok(values.map_err(|error| Damaged(format!("{name} cannot be read: {error}")))?)
}
