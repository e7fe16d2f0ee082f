//! A pull request as its reviewer sees it. The diff is computed here, never stored.

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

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
    for (path, before) in &request.before {
        let (before, after) = (before.as_deref(), files.get(path).map(String::as_str));
        let changes = TextDiff::from_lines(before.unwrap_or_default(), after.unwrap_or_default());
        if request.generated.contains(path) {
            let count = |tag| changes.iter_all_changes().filter(|line| line.tag() == tag).count();
            collapsed.push(Collapsed {
                path,
                added: count(ChangeTag::Insert),
                removed: count(ChangeTag::Delete),
                hash: digest::short(&digest::of_bytes(after.unwrap_or_default())).to_owned(),
            });
        } else {
            let side = |prefix: &str, text: Option<&str>| match text {
                Some(_) => format!("{prefix}/{path}"),
                None => "/dev/null".to_owned(),
            };
            diff += &format!("--- {}\n+++ {}\n", side("a", before), side("b", after));
            diff += &changes.unified_diff().to_string();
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
