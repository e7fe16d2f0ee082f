//! `@sink` and `@source` comments, and the lines that each one anchors.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tree_sitter::Node;

use super::syntax::{self, Call, Source, first_line, last_line};

/// Lines from `start` to `end`, both included and counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Lines {
    pub start: usize,
    pub end: usize,
}

impl Lines {
    pub fn of(node: Node) -> Self {
        Self { start: first_line(node), end: last_line(node) }
    }

    pub fn single(line: usize) -> Self {
        Self { start: line, end: line }
    }

    pub fn count(self) -> usize {
        self.end.saturating_sub(self.start).saturating_add(1)
    }

    pub fn contains(self, line: usize) -> bool {
        (self.start..=self.end).contains(&line)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start <= other.end && other.start <= self.end
    }
}

impl std::fmt::Display for Lines {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.start == self.end {
            true => write!(f, "{}", self.start),
            false => write!(f, "{}-{}", self.start, self.end),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Sink,
    Source,
}

#[derive(Debug, Clone)]
pub struct Marker {
    pub role: Role,
    /// The bytes of the comment that holds it.
    pub comment: Range<usize>,
    /// `None` if no code is on the comment's line or follows it.
    pub anchor: Option<Lines>,
}

/// A statement longer than this is anchored by the part that the marker sits on.
const MAX_STATEMENT_LINES: usize = 10;

pub fn roles(comment: &str) -> impl Iterator<Item = Role> {
    let holds = move |mark: &str| {
        comment.match_indices('@').any(|(at, _)| {
            let word = comment[at + 1..].split(|c: char| !c.is_alphanumeric() && c != '_').next();
            word.is_some_and(|word| word.eq_ignore_ascii_case(mark))
        })
    };
    let marks = [("sink", Role::Sink), ("source", Role::Source)];
    marks.into_iter().filter(move |(mark, _)| holds(mark)).map(|(_, role)| role)
}

pub fn in_source(source: &Source, comments: &[Node]) -> Vec<Marker> {
    let mut markers = Vec::new();
    for comment in comments {
        for role in roles(source.text_of(*comment)) {
            let anchor = marked_token(source, *comment).map(anchor_of);
            markers.push(Marker { role, comment: comment.byte_range(), anchor });
        }
    }
    markers
}

/// Markers in files that have no grammar here, such as a lock file: each anchors its own line.
pub fn in_plain_text(text: &str) -> Vec<Marker> {
    let (mut markers, mut offset) = (Vec::new(), 0);
    for (index, line) in text.split('\n').enumerate() {
        for role in roles(line) {
            let before = &line[..line.to_ascii_lowercase().rfind("@s").unwrap_or(0)];
            let openers = ["#", "//", "<!--", "/*", "{#"].iter();
            let nearest = openers.filter_map(|opener| Some((before.rfind(opener)?, opener.len())));
            if let Some((start, _)) =
                nearest.max_by_key(|(start, length)| (start + length, *length))
            {
                let comment = offset + start..offset + line.len();
                markers.push(Marker { role, comment, anchor: Some(Lines::single(index + 1)) });
            }
        }
        offset += line.len() + 1;
    }
    markers
}

/// The code that a comment sits on: what precedes it on its line, or else what follows.
fn marked_token<'t>(source: &'t Source, comment: Node) -> Option<Node<'t>> {
    let token_at = |offset| source.root().descendant_for_byte_range(offset, offset + 1);
    let line_start = source.text[..comment.start_byte()].rfind('\n').map_or(0, |at| at + 1);
    let mut end = comment.start_byte();
    while let Some(at) =
        source.text[line_start..end].bytes().rposition(|b| !b.is_ascii_whitespace())
    {
        let token = token_at(line_start + at)?;
        if !syntax::is_comment(token) {
            return Some(token);
        }
        end = token.start_byte().max(line_start);
    }
    source.tokens().find(|token| token.start_byte() >= comment.end_byte())
}

fn anchor_of(token: Node) -> Lines {
    let line = last_line(token);
    let statement = syntax::statement_of(token);
    let lines = without_body(statement, line);
    if lines.count() <= MAX_STATEMENT_LINES {
        return lines;
    }
    let parts = syntax::ancestors(token).take_while(|part| *part != statement).chain([statement]);
    let calls = parts.filter_map(Call::of).map(|call| without_body(call.node, line));
    let on_the_line = calls.filter(|call| call.start == line || call.end == line);
    on_the_line.last().unwrap_or(Lines::single(line))
}

/// The lines of `node`, less a block or callback that opens on `line` or after it.
fn without_body(node: Node, line: usize) -> Lines {
    let opens_on = |block: Node| match block.child(0) {
        Some(brace) if brace.kind() == "{" => first_line(block),
        // Python's block starts with its first statement, after the colon's line.
        _ => std::iter::successors(block.prev_sibling(), Node::prev_sibling)
            .find(|before| !syntax::is_comment(*before))
            .map_or(first_line(block), last_line),
    };
    let blocks = syntax::descendants(node).skip(1).filter(|part| syntax::is_block(*part));
    let has_body = |block: &Node| block.kind() != "statement_list" && last_line(*block) > line;
    let header_end = blocks.filter(has_body).map(opens_on).find(|opening| *opening >= line);
    Lines { start: first_line(node), end: header_end.unwrap_or(last_line(node)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn anchors(path: &str, text: &str) -> Vec<(usize, usize)> {
        let source = Source::parse(path, text).unwrap();
        let comments: Vec<_> = source.nodes().filter(|node| syntax::is_comment(*node)).collect();
        let markers = in_source(&source, &comments).into_iter();
        markers.filter_map(|marker| marker.anchor).map(|lines| (lines.start, lines.end)).collect()
    }

    #[test]
    fn a_call_over_several_lines_is_anchored_from_any_of_them() {
        assert_eq!(anchors("a.py", "x = 1\nrun(  # @sink\n  x,\n)\n"), [(2, 4)]);
        assert_eq!(anchors("a.py", "x = 1\nrun(\n  x,  # @sink\n)\n"), [(2, 4)]);
        assert_eq!(anchors("a.py", "x = 1\nrun(\n  x,\n)  #@SINK\n"), [(2, 4)]);
    }

    #[test]
    fn a_marker_on_its_own_line_anchors_the_next_statement() {
        assert_eq!(anchors("a.py", "def f():\n    # @sink\n    run(x)\n    y()\n"), [(3, 3)]);
        assert_eq!(anchors("a.c", "void f() {\n  /* @sink */ run(x);\n  y();\n}\n"), [(2, 2)]);
    }

    #[test]
    fn the_body_of_a_block_or_callback_is_no_part_of_the_anchor() {
        assert_eq!(anchors("a.py", "with open(p) as f:  # @sink\n    a()\n    b()\n"), [(1, 1)]);
        assert_eq!(anchors("a.js", "a();\nexec(c, () => { // @sink\n  b();\n});\n"), [(2, 2)]);
        let go =
            "package main\nfunc f() {\n\tif e := run(x); e != nil { // @sink\n\t\ta()\n\t}\n}\n";
        assert_eq!(anchors("a.go", go), [(3, 3)]);
    }

    #[test]
    fn a_row_of_a_long_table_is_its_own_anchor() {
        let rows = "  1,\n".repeat(20);
        assert_eq!(anchors("a.py", &format!("T = [\n{rows}  2,  # @sink\n{rows}]\n")), [(22, 22)]);
    }

    #[test]
    fn only_comments_hold_markers() {
        assert_eq!(anchors("a.py", "run('# @sink')\nrun(x)  # @sinks\n"), []);
    }
}
