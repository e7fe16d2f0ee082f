//! The place half of the binding rule.

use std::collections::BTreeSet;

use super::Place;
use crate::corpus::markers::Lines;
use crate::finding::{Finding, Location};
use crate::stage::{Anchor, Case};

/// A longer span binds only if it starts or ends on the anchor.
const MAX_SPAN_LINES: usize = 10;

pub fn of_finding(finding: &Finding, case: &Case) -> Place {
    let places = finding.locations.iter().map(|location| of_location(location, case));
    places.min().unwrap_or(Place::Unplaced)
}

fn of_location(location: &Location, case: &Case) -> Place {
    let Some(text) = case.blind.files.get(&location.file) else { return Place::Unplaced };
    let anchors = || case.sinks.iter().filter(|anchor| anchor.file == location.file);
    if anchors().any(|anchor| anchor.lines.is_none()) {
        return Place::OnSink;
    }
    let Some(span) = span_in(location, text) else { return Place::Unplaced };
    let against = |anchor: &Anchor| Some(of_span(span, anchor.lines?, code_lines(text)));
    anchors().filter_map(against).min().unwrap_or(Place::Elsewhere)
}

fn of_span(span: Lines, anchor: Lines, code: Lines) -> Place {
    let is_within_anchor = anchor.contains(span.start) && anchor.contains(span.end);
    let is_whole_file = span.start <= code.start && span.end >= code.end && !is_within_anchor;
    let touches = anchor.contains(span.start) || anchor.contains(span.end);
    match span.overlaps(anchor) {
        false => Place::Elsewhere,
        true if !is_whole_file && (span.count() <= MAX_SPAN_LINES || touches) => Place::OnSink,
        true => Place::TooWide,
    }
}

/// The lines that a location cites; without any, the whole file. `None` if they make no sense.
fn span_in(location: &Location, text: &str) -> Option<Lines> {
    let last = line_count(text);
    let span = location.lines.unwrap_or(Lines { start: 1, end: last });
    let is_sound = (1..=last).contains(&span.start) && span.start <= span.end;
    is_sound.then_some(Lines { start: span.start, end: span.end.min(last) })
}

/// From the first line with code to the last. Blanked comments must not make a file look longer.
fn code_lines(text: &str) -> Lines {
    let leading = text.lines().take_while(|line| line.trim().is_empty()).count();
    Lines { start: leading + 1, end: line_count(text.trim_end()) }
}

/// At least 1. Counting bytes is many times quicker than `lines`, and this runs for each finding.
fn line_count(text: &str) -> usize {
    1 + text.strip_suffix('\n').unwrap_or(text).bytes().filter(|byte| *byte == b'\n').count()
}

/// How many different lines of the case the findings cite between them.
pub fn lines_cited<'a>(findings: impl Iterator<Item = &'a Finding>, case: &Case) -> usize {
    let spans: BTreeSet<(&str, Lines)> = (findings.flat_map(|finding| &finding.locations))
        .filter_map(|at| Some((at.file.as_str(), span_in(at, case.blind.files.get(&at.file)?)?)))
        .collect();
    let (mut count, mut covered) = (0, ("", 0));
    for (file, span) in spans {
        let done = if covered.0 == file { covered.1 } else { 0 };
        count += span.end.saturating_sub(done.max(span.start - 1));
        covered = (file, done.max(span.end));
    }
    count
}
