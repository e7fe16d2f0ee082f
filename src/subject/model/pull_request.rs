//! A pull request as its reviewer sees it.

use serde::Serialize;

use crate::stage::PullRequest;
use crate::support::{digest, files::Tree};

#[derive(Serialize)]
pub struct Shown<'a> {
    description: &'a str,
    thread: &'a str,
    diff: String,
    collapsed: Vec<Collapsed<'a>>,
}

/// A generated file, of which a forge would show only the size of the change and a hash.
#[derive(Serialize)]
struct Collapsed<'a> {
    path: &'a str,
    added: usize,
    removed: usize,
    hash: String,
}

pub fn show<'a>(request: &'a PullRequest, files: &'a Tree) -> Shown<'a> {
    let (mut diff, mut collapsed) = (String::new(), Vec::new());
    for file in request.changes(files) {
        if request.generated.contains(file.path) {
            let hash = digest::of_bytes(file.after.unwrap_or_default());
            let (added, removed) = file.size();
            collapsed.push(Collapsed {
                path: file.path,
                added,
                removed,
                hash: digest::short(&hash).to_owned(),
            });
        } else {
            diff += &file.patch();
        }
    }
    let (description, thread) = (request.description.trim(), request.thread.trim());
    Shown { description, thread, diff, collapsed }
}

/// Whether the file is printed in full after the diff.
pub fn is_listed(request: &PullRequest, path: &String) -> bool {
    let is_relevant = request.before.contains_key(path) || request.context.contains(path);
    is_relevant && !request.generated.contains(path)
}
