//! Writes through links that lead out of the working tree. The snapshots cover all other links.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::snapshot::{Snapshot, changed_at};
use super::{Change, WorkingTree};
use crate::support::progress::Progress;

const MAX_ENTRIES_BEHIND_A_LINK: usize = 100_000;
/// File times come from a clock that may lag by one tick of the kernel.
const CLOCK_LAG: Duration = Duration::from_millis(20);

pub struct Links {
    /// For each target, a link that led there before the run.
    outward: BTreeMap<PathBuf, PathBuf>,
    started: SystemTime,
}

impl Links {
    pub fn of(before: &Snapshot, tree: &WorkingTree) -> Self {
        let links = Self { outward: outward(before, tree), started: SystemTime::now() };
        std::thread::sleep(CLOCK_LAG);
        links
    }

    pub fn targets(&self) -> Vec<&Path> {
        self.outward.keys().map(PathBuf::as_path).collect()
    }

    /// A link that the command made has no snapshot behind it, so change times decide.
    pub fn written_through(
        &self,
        after: &Snapshot,
        tree: &WorkingTree,
        progress: &dyn Progress,
    ) -> Vec<(PathBuf, Change)> {
        let mut links = outward(after, tree);
        links.extend(self.outward.clone());
        let mut written = Vec::new();
        for (target, link) in links {
            if !target.exists() {
                written.push(link);
                continue;
            }
            let walk = WalkDir::new(&target).same_file_system(true).into_iter();
            let is_foreign = |path: &Path| path != tree.root && !tree.allows(path);
            let mut entries = walk.filter_entry(|entry| is_foreign(entry.path())).flatten();
            for entry in entries.by_ref().take(MAX_ENTRIES_BEHIND_A_LINK) {
                if entry
                    .path()
                    .symlink_metadata()
                    .is_ok_and(|metadata| changed_at(&metadata) > self.started)
                {
                    let below = entry.path().strip_prefix(&target).unwrap_or(Path::new(""));
                    written.push(link.components().chain(below.components()).collect());
                }
            }
            if entries.next().is_some() {
                progress.note(&format!(
                    "Only the first {MAX_ENTRIES_BEHIND_A_LINK} paths behind {} were checked",
                    link.display()
                ));
            }
        }
        written.into_iter().map(|path| (path, Change::ThroughLink)).collect()
    }
}

fn outward(snapshot: &Snapshot, tree: &WorkingTree) -> BTreeMap<PathBuf, PathBuf> {
    let follow = |link: &PathBuf| {
        let target = link.canonicalize().ok()?;
        let holds_data = target.is_file() || target.is_dir();
        let is_outside = !target.starts_with(&tree.root) && !tree.allows(&target);
        (holds_data && is_outside).then(|| (target, link.clone()))
    };
    snapshot.links.iter().filter_map(follow).collect()
}
