//! Finding probes: in the binary, or at any depth of a user's folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::Probe;
use crate::corpus::{format::PAIR_FILE, select::glob};
use crate::support::problem::{self, Problem, suggest};
use crate::support::{embedded, files};

const BUILT_IN: &str = "cases/probes";

/// A probe with its file, for problems to point at.
pub(super) struct Found {
    pub probe: Probe,
    pub path: String,
    pub text: String,
}

impl Found {
    fn parse(path: String, stratum: &str, text: String) -> Result<Self, Problem> {
        let name = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self { probe: Probe::parse(&path, stratum, &name, &text)?, path, text })
    }
}

/// The probes that could be read, sorted by id, and what is wrong with the others.
pub(super) fn load(roots: &[PathBuf]) -> Result<(Vec<Found>, Vec<Problem>)> {
    let results = if roots.is_empty() { built_in() } else { from_folders(roots)? };
    let (mut found, mut problems) = problem::partition(results);
    found.sort_by_cached_key(|found| (found.probe.id(), found.path.clone()));
    found.dedup_by(|later, first| {
        let clashes = later.probe.id() == first.probe.id();
        if clashes {
            let message = format!("{} has the same name and stratum", first.path);
            problems.push(Problem::error(&later.path, message).help("rename one of the files"));
        }
        clashes
    });
    Ok((found, problems))
}

fn built_in() -> Vec<Result<Found, Problem>> {
    let parse = |(path, text): (&str, &str)| {
        let (stratum, _) = path.strip_suffix(".toml")?.split_once('/')?;
        Some(Found::parse(format!("{BUILT_IN}/{path}"), stratum, text.into()))
    };
    embedded::below(BUILT_IN).filter_map(parse).collect()
}

fn from_folders(roots: &[PathBuf]) -> Result<Vec<Result<Found, Problem>>> {
    let is_outside_pairs = |entry: &DirEntry| {
        let is_pair = entry.file_type().is_dir() && entry.path().join(PAIR_FILE).exists();
        !is_pair && !files::is_litter(entry)
    };
    let mut paths = Vec::new();
    for root in roots {
        ensure!(root.is_dir(), "{} is not a folder; `--cases` takes a folder", root.display());
        for entry in WalkDir::new(root).into_iter().filter_entry(is_outside_pairs) {
            let entry = entry.with_context(|| format!("cannot read {}", root.display()))?;
            let (path, limit) = (entry.path(), files::MAX_DEPTH);
            let shown = path.display();
            ensure!(entry.depth() <= limit, "{shown} is more than {limit} folders deep");
            let is_toml = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"));
            if entry.depth() > 0 && !entry.file_type().is_dir() && (is_toml || path.is_dir()) {
                ensure!(entry.file_type().is_file(), "{shown} is a link or special; use a copy");
                paths.push(entry.into_path());
            }
        }
    }
    Ok(paths.par_iter().filter_map(|path| read(path).transpose()).collect())
}

/// `None` for another kind of TOML file. A probe with a misspelt key must still be known as one.
fn read(path: &Path) -> Result<Option<Found>, Problem> {
    let shown = path.display().to_string();
    let unreadable = |error: anyhow::Error| Problem::error(&shown, format!("{error:#}"));
    let text = files::read_text(path).map_err(unreadable)?;
    let whole = path.canonicalize().map_err(|error| unreadable(error.into()))?;
    let folder = |up| whole.ancestors().nth(up).and_then(Path::file_name).unwrap_or_default();
    let is_probe_key = |line: &str| {
        let key = line.split('=').next().unwrap_or_default().trim().to_lowercase();
        key.starts_with("must_") || key == "authored"
    };
    if folder(2) != "probes" && !text.split(['\n', '\r']).any(is_probe_key) {
        return Ok(None);
    }
    Found::parse(shown, &folder(1).to_string_lossy(), text).map(Some)
}

/// Keeps the matching probes. An empty list lets all through; a value that matches none is a mistake.
pub fn select(mut probes: Vec<Probe>, strata: &[String], names: &[String]) -> Result<Vec<Probe>> {
    ensure!(!probes.is_empty(), "no probes found; a probe is a file STRATUM/NAME.toml");
    let is_in = |stratum: &String, probe: &Probe| probe.stratum.eq_ignore_ascii_case(stratum);
    if let Some(stratum) = strata.iter().find(|name| !probes.iter().any(|p| is_in(name, p))) {
        let present: BTreeSet<&str> = probes.iter().map(|probe| probe.stratum.as_str()).collect();
        bail!("`--stratum {stratum}` matches no probe; {}", suggest(stratum, present));
    }
    probes.retain(|probe| strata.is_empty() || strata.iter().any(|name| is_in(name, probe)));

    let mut chosen = vec![names.is_empty(); probes.len()];
    for name in names {
        let glob = glob(name)?;
        let matches = |probe: &Probe| glob.is_match(&probe.name) || glob.is_match(probe.id());
        let advice = || suggest(name, probes.iter().map(|probe| probe.name.as_str()));
        ensure!(probes.iter().any(matches), "`--template {name}` matches no probe; {}", advice());
        chosen.iter_mut().zip(&probes).for_each(|(chosen, probe)| *chosen |= matches(probe));
    }
    Ok(probes.into_iter().zip(chosen).filter_map(|(probe, is)| is.then_some(probe)).collect())
}
