//! Temporary folders, all below one root that goes when we do.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

const PREFIX: &str = "sinkbench-scratch-";
const LOCK: &str = "in-use";

/// The lock is held for as long as the process lives.
static ROOT: OnceLock<std::io::Result<(PathBuf, File)>> = OnceLock::new();

pub fn dir() -> Result<TempDir> {
    let root = ROOT.get_or_init(create_root).as_ref();
    let (root, _) = root.map_err(|error| anyhow!("cannot create a temporary folder: {error}"))?;
    // Some analyzers skip hidden folders, which the default prefix would make this.
    tempfile::Builder::new()
        .prefix("d")
        .tempdir_in(root)
        .context("cannot create a temporary folder")
}

/// Called on the way out, also after Ctrl-C.
pub fn remove_all() {
    if let Some(Ok((root, _))) = ROOT.get() {
        fs::remove_dir_all(root).ok();
    }
}

fn create_root() -> std::io::Result<(PathBuf, File)> {
    let temp = std::env::temp_dir().canonicalize()?;
    remove_abandoned(&temp);
    let root = tempfile::Builder::new().prefix(PREFIX).tempdir_in(temp)?.keep();
    // Locked before it gets its name, so that no one else can take the folder for abandoned.
    let lock = tempfile::NamedTempFile::new_in(&root)?;
    lock.as_file().lock()?;
    let lock = lock.persist(root.join(LOCK))?;
    Ok((root, lock))
}

/// A killed run cannot clean up, so the next one does.
fn remove_abandoned(temp: &Path) {
    for entry in fs::read_dir(temp).into_iter().flatten().flatten() {
        let is_unlocked =
            || File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_unlocked() {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
