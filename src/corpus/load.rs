//! Finding pairs: in the binary, or at any depth of a user's folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::format::{self, PAIR_FILE};
use super::select::Filter;
use super::{Pair, Polarity};
use crate::support::problem::{self, Problem};
use crate::support::{embedded, files};

/// The pairs that could be read, in a stable order, and what is wrong with the others.
pub struct Loaded {
    pub pairs: Vec<Pair>,
    pub problems: Vec<Problem>,
}

/// Reads the given folders, or the built-in corpus if there are none.
pub fn load(roots: &[PathBuf]) -> Result<Loaded> {
    load_for(roots, &Filter::default())
}

/// Like [`load`], but may leave out pairs that `filter` would.
pub fn load_for(roots: &[PathBuf], filter: &Filter) -> Result<Loaded> {
    let results = if roots.is_empty() { built_in(filter) } else { from_folders(roots)? };
    let (mut pairs, mut problems) = problem::partition(results);
    pairs.sort_by(|a, b| order(a).cmp(&order(b)));
    pairs.dedup_by(|later, first| {
        let clashes = order(later) == order(first);
        if clashes {
            let message = format!("{} has the same name, profile and language", first.dir);
            problems.push(Problem::error(&later.dir, message).help("rename one of the folders"));
        }
        clashes
    });
    Ok(Loaded { pairs, problems })
}

fn order(pair: &Pair) -> impl Ord + '_ {
    let about = &pair.about;
    (about.suite(), about.profile, about.language, &about.name)
}

fn built_in(filter: &Filter) -> Vec<Result<Pair, Problem>> {
    let read = |folder: &str| {
        let dir = format!("cases/{folder}");
        format::parse(&dir, folder.rsplit('/').next().unwrap_or(folder), &embedded::tree(&dir))
    };
    // They lie in PROFILE/LANGUAGE/TEMPLATE. The first of each language is always read, so that a
    // filter that matches nothing can say what there is.
    let folders = embedded::folders_with("cases", PAIR_FILE);
    let scope = |folder: &'static str| folder.rsplit_once('/').map_or(folder, |(scope, _)| scope);
    let wanted = folders
        .chunk_by(|a, b| scope(a) == scope(b))
        .flat_map(|group| if filter.admits_folder(scope(group[0])) { group } else { &group[..1] });
    wanted.copied().collect::<Vec<_>>().into_par_iter().map(read).collect()
}

fn from_folders(roots: &[PathBuf]) -> Result<Vec<Result<Pair, Problem>>> {
    let of_root = |root: &PathBuf| {
        ensure!(root.is_dir(), "{} is not a folder; `--cases` takes a folder", root.display());
        below(root, 0)
    };
    Ok(roots.iter().map(of_root).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn below(dir: &Path, depth: usize) -> Result<Vec<Result<Pair, Problem>>> {
    let limit = files::MAX_DEPTH;
    ensure!(depth <= limit, "{} is more than {limit} folders deep", dir.display());
    // A folder with halves but no pair.toml is a mistake to report, not one to skip.
    let has_half = || Polarity::ALL.iter().any(|half| dir.join(half.as_str()).is_dir());
    if dir.join(PAIR_FILE).exists() || has_half() {
        return Ok(vec![read(dir)]);
    }
    let mut folders = Vec::new();
    for entry in WalkDir::new(dir).min_depth(1).max_depth(1) {
        let entry = entry.with_context(|| format!("cannot read {}", dir.display()))?;
        let is_folder = entry.file_type().is_dir();
        if !files::is_litter(&entry) && (is_folder || entry.path().is_dir()) {
            ensure!(is_folder, "{} is a link; use a copy", entry.path().display());
            folders.push(entry.into_path());
        }
    }
    let found = folders.par_iter().map(|folder| below(folder, depth + 1));
    Ok(found.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Reads the pair in one folder.
pub fn read(dir: &Path) -> Result<Pair, Problem> {
    let shown = dir.components().collect::<PathBuf>().display().to_string();
    let unreadable = |error: anyhow::Error| Problem::error(&shown, format!("{error:#}"));
    let tree = files::read_tree(dir).map_err(unreadable)?;
    if !tree.contains_key(PAIR_FILE) {
        return Err(Problem::error(&shown, "this pair has no pair.toml")
            .help("add one with language, profile, cwe, mechanism and summary"));
    }
    let name = match dir.file_name() {
        Some(name) => name.to_owned(),
        // `--cases .` inside a pair's folder.
        None => {
            let whole = dir.canonicalize().map_err(|error| unreadable(error.into()))?;
            whole.file_name().unwrap_or_default().to_owned()
        }
    };
    format::parse(&shown, &name.to_string_lossy(), &tree)
}
