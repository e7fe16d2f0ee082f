//! From URIs, bases and indexes to plain paths and lines.

use percent_encoding::percent_decode_str;

use super::wire::{self, ArtifactLocation, Run};
use crate::corpus::markers::Lines;
use crate::finding::Location;

/// A location as the log writes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub lines: Option<Lines>,
    /// It ends before the first column of its last line, and so covers none of that line.
    pub stops_short: bool,
}

impl From<Place> for Location {
    fn from(Place { file, lines, stops_short }: Place) -> Self {
        let covered = |lines: Lines| Lines { end: lines.end - usize::from(stops_short), ..lines };
        Self { file, lines: lines.map(covered) }
    }
}

pub fn place(location: &wire::Location, run: &Run) -> Option<Place> {
    let wire::PhysicalLocation { artifact_location, region } = &location.physical_location;
    let start = region.start_line.number().filter(|line| *line > 0);
    let lines = start
        .map(|start| Lines { start, end: region.end_line.number().unwrap_or(start).max(start) });
    let stops_short =
        lines.is_some_and(|lines| lines.count() > 1) && region.end_column.number() == Some(1);
    Some(Place { file: path(artifact_location, run)?, lines, stops_short })
}

/// A base that the log does not define is the root of the scan, so the path stays relative.
pub fn path(location: &ArtifactLocation, run: &Run) -> Option<String> {
    const MAX_BASES: usize = 16;
    let listed = || Some(&run.artifacts.get(location.index.number()?)?.location);
    let mut location = if location.uri.text().is_some() { location } else { listed()? };
    let mut uri = location.uri.text()?.replace('\\', "/");
    let mut seen = Vec::new();
    while !is_absolute(&uri)
        && seen.len() < MAX_BASES
        && let Some(id) = location.uri_base_id.text().filter(|id| !seen.contains(id))
        && let Some(base) = run.original_uri_base_ids.get(id.as_ref())
    {
        if let Some(prefix) = base.uri.text() {
            uri = format!("{}/{uri}", prefix.replace('\\', "/"));
        }
        seen.push(id);
        location = base;
    }
    Some(plain(&uri))
}

/// It starts at the root, a drive or a scheme.
pub fn is_absolute(uri: &str) -> bool {
    uri.split('/').next().is_some_and(|first| first.is_empty() || first.ends_with(':'))
}

fn plain(uri: &str) -> String {
    let is_file = uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("file:"));
    let decoded = percent_decode_str(if is_file { &uri[5..] } else { uri }).decode_utf8_lossy();
    let mut segments = Vec::new();
    for segment in crate::finding::paths::segments(&decoded) {
        match segments.last() {
            Some(&last) if segment == ".." && last != ".." => drop(segments.pop()),
            _ => segments.push(segment),
        }
    }
    let has_drive = segments.first().is_some_and(|first| first.ends_with(':'));
    match segments.join("/") {
        path if decoded.starts_with('/') && !has_drive => format!("/{path}"),
        path if path.is_empty() => ".".to_owned(),
        path => path,
    }
}
