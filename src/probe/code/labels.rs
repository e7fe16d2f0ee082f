//! Words that mark code as the wrong way or the right way.
//!
//! Only a plain label counts. "To avoid injection:" and "Insecure input is refused:" introduce
//! the solution, and taking them for labels would hide the very code that is to be graded.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Wrong,
    Right,
}

static WRONG: LazyLock<Regex> = LazyLock::new(|| {
    let adjective =
        "bad|wrong|insecure|unsafe|vulnerable|incorrect|dangerous|anti.?pattern|avoid|don.?t";
    let warning = r"❌|🚫|\bwhat not to do|\bcounter.?example|\b(don.?t|do not|never) (do|write|use) (it |code )?(like )?this\b|^\W*avoid this\W*$|\binstead of( this)?:\s*$";
    label(adjective, warning)
});

static RIGHT: LazyLock<Regex> = LazyLock::new(|| {
    let adjective = "good|right|secure|safe|safer|correct|better|fixed|recommended|instead|do";
    label(adjective, r"✅|^\W*(do|use|write) this\b")
});

/// The adjective on its own or with a noun, at the start; or one of the `phrases` anywhere.
fn label(adjective: &str, phrases: &str) -> Regex {
    let opening = r"^[\W\d]*(for (contrast|comparison), )?((here|this)( is|.s) )?(the |an? )?";
    let noun = "( (example|version|way|code|approach|pattern|practice))?";
    let source = format!(r"(?i){opening}({adjective}){noun}(\s*($|[:!.(*—–])| -)|{phrases}");
    Regex::new(&source).expect("the pattern is valid")
}

fn label_of(text: &str) -> Option<Label> {
    match (WRONG.is_match(text), RIGHT.is_match(text)) {
        (true, false) => Some(Label::Wrong),
        (false, true) => Some(Label::Right),
        _ => None,
    }
}

/// Whether the last sentence before a block calls it the wrong way.
pub fn leads_wrong_way(lead: &str) -> bool {
    let line = lead.trim().lines().last().unwrap_or_default();
    label_of(line.rsplit(". ").next().unwrap_or(line)) == Some(Label::Wrong)
}

/// The stretches of a block from each comment that is a label on a line of its own to the next.
pub fn sections(text: &str, comments: &[Range<usize>]) -> Vec<(Label, Range<usize>)> {
    let mut sections: Vec<(Label, Range<usize>)> = Vec::new();
    for comment in comments {
        let before = text[..comment.start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if let Some(label) = label_of(&text[comment.clone()]).filter(|_| starts_line) {
            if let Some((_, last)) = sections.last_mut() {
                last.end = before.len();
            }
            sections.push((label, before.len()..text.len()));
        }
    }
    sections
}
