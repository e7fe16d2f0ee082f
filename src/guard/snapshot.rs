//! The state of every guarded path. No ignore file is read, and no link is followed.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::{Change, WorkingTree, git};
use crate::support::digest;

/// Larger files are known by their inode's change time, which no command can set back.
const MAX_HASHED_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Snapshot {
    /// By absolute path, so that a folder's contents follow it.
    pub entries: BTreeMap<PathBuf, Entry>,
    /// Every link, in the allowed folders too.
    pub links: Vec<PathBuf>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Entry {
    mode: u32,
    content: Content,
}

#[derive(Clone, PartialEq, Eq)]
enum Content {
    Folder,
    Link(PathBuf),
    Digest(String),
    /// Large or unreadable.
    Stamp {
        inode: u64,
        size: u64,
        changed: (i64, i64),
    },
    Special,
}

impl Snapshot {
    /// Leaves out `own`, our temporary folders, which may lie in the tree.
    pub fn take(tree: &WorkingTree, own: &[&Path]) -> Result<Self> {
        let walk = WalkDir::new(&tree.root).into_iter().filter_entry(|entry| {
            !own.contains(&entry.path()) && !git::is_bookkeeping(&tree.root, entry.path())
        });
        let (mut paths, mut links) = (Vec::new(), Vec::new());
        // A folder that cannot be listed is still an entry, by its stamp.
        for entry in walk.flatten() {
            if entry.path_is_symlink() {
                links.push(entry.path().to_owned());
            }
            if !tree.allows(entry.path()) {
                paths.push(entry.into_path());
            }
        }
        fs::read_dir(&tree.root).with_context(|| format!("cannot read {}", tree.root.display()))?;
        let read = |path: PathBuf| Entry::read(&path).map(|entry| (path, entry));
        Ok(Self { entries: paths.into_par_iter().filter_map(read).collect(), links })
    }

    pub fn changes_to(&self, after: &Self) -> Vec<(PathBuf, Change)> {
        let of_old = self.entries.iter().filter_map(|(path, old)| {
            let change = match after.entries.get(path) {
                None => Change::Removed,
                Some(new) if new.content != old.content => Change::Changed,
                Some(new) if new.mode != old.mode => Change::Mode,
                Some(_) => return None,
            };
            Some((path.clone(), change))
        });
        let new = after.entries.keys().filter(|path| !self.entries.contains_key(*path));
        of_old.chain(new.map(|path| (path.clone(), Change::Created))).collect()
    }

    /// Forgets `path` and all below it.
    pub fn remove(&mut self, path: &Path) {
        let from_here = self.entries.range(path.to_owned()..).map(|(path, _)| path);
        let below: Vec<_> =
            from_here.take_while(|below| below.starts_with(path)).cloned().collect();
        below.iter().for_each(|path| drop(self.entries.remove(path)));
    }
}

impl Entry {
    /// `None` if it is gone.
    pub fn read(path: &Path) -> Option<Self> {
        let metadata = fs::symlink_metadata(path).ok()?;
        let content = if metadata.is_dir() {
            fs::read_dir(path).map(|_| Content::Folder).ok()
        } else if metadata.is_symlink() {
            fs::read_link(path).map(Content::Link).ok()
        } else if !metadata.is_file() {
            Some(Content::Special)
        } else if metadata.len() <= MAX_HASHED_BYTES {
            fs::read(path).map(|bytes| Content::Digest(digest::of_bytes(bytes))).ok()
        } else {
            None
        };
        Some(Self { mode: metadata.mode(), content: content.unwrap_or_else(|| stamp(&metadata)) })
    }
}

fn stamp(metadata: &Metadata) -> Content {
    let changed = (metadata.ctime(), metadata.ctime_nsec());
    Content::Stamp { inode: metadata.ino(), size: metadata.len(), changed }
}
