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
    let mut dirs = Vec::new();
    for root in roots {
        ensure!(root.is_dir(), "{} is not a folder; `--cases` takes a folder", root.display());
        find_pairs(root, &mut dirs)?;
    }
    Ok(dirs.par_iter().map(|dir| read(dir)).collect())
}

fn find_pairs(root: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    let mut walk = WalkDir::new(root).into_iter().filter_entry(|entry| !files::is_litter(entry));
    while let Some(entry) = walk.next() {
        let entry = entry.with_context(|| format!("cannot read {}", root.display()))?;
        let (dir, limit) = (entry.path(), files::MAX_DEPTH);
        ensure!(entry.depth() <= limit, "{} is more than {limit} folders deep", dir.display());
        let is_link = entry.depth() > 0 && entry.path_is_symlink();
        ensure!(!(is_link && dir.is_dir()), "{} is a link; use a copy", dir.display());
        // A folder with halves but no pair.toml is a mistake to report, not one to skip.
        let has_half = || Polarity::ALL.iter().any(|half| dir.join(half.as_str()).is_dir());
        if dir.is_dir() && (dir.join(PAIR_FILE).exists() || has_half()) {
            found.push(dir.to_owned());
            walk.skip_current_dir();
        }
    }
    Ok(())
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
