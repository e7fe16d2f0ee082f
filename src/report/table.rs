//! A plain table in each output format. Whatever its cells hold stays text.

use anstyle::Style;
use anyhow::Result;
use serde_json::{Map, Value};
use unicode_width::UnicodeWidthStr;

use crate::support::text::printable;

#[derive(clap::ValueEnum, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Table,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
}

#[derive(Debug, Clone, Default)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(header: &[&str]) -> Self {
        Self { header: header.iter().map(|name| (*name).to_owned()).collect(), rows: Vec::new() }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl Into<String>>) {
        self.rows.push(row.into_iter().map(Into::into).collect());
    }

    pub fn render(&self, format: Format) -> Result<String> {
        match format {
            Format::Table => Ok(self.terminal()),
            Format::Markdown => Ok(self.markdown()),
            Format::Csv => self.csv(),
            Format::Json => self.json(),
        }
    }

    pub fn terminal(&self) -> String {
        let rows = std::iter::once(&self.header).chain(&self.rows);
        let rows: Vec<Vec<String>> =
            rows.map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
        };
        let widths: Vec<usize> = (0..self.header.len()).filter_map(width).collect();
        let line = |(index, row): (usize, &Vec<String>)| {
            let pad = |(cell, width): (&String, &usize)| {
                format!("{cell}{}", " ".repeat(width - cell.width() + 2))
            };
            let style = if index == 0 { Style::new().bold() } else { Style::new() };
            format!(
                "{style}{}{style:#}\n",
                row.iter().zip(&widths).map(pad).collect::<String>().trim_end()
            )
        };
        rows.iter().enumerate().map(line).collect()
    }

    pub fn markdown(&self) -> String {
        let line = |row: &Vec<String>| {
            format!(
                "| {} |\n",
                row.iter().map(|cell| markdown_text(cell)).collect::<Vec<_>>().join(" | ")
            )
        };
        let rule = format!("|{}\n", "---|".repeat(self.header.len()));
        line(&self.header) + &rule + &self.rows.iter().map(line).collect::<String>()
    }

    pub fn csv(&self) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in std::iter::once(&self.header).chain(&self.rows) {
            writer.write_record(row.iter().map(|cell| spreadsheet_text(cell)))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }

    pub fn json(&self) -> Result<String> {
        let object = |row: &Vec<String>| -> Map<String, Value> {
            self.header.iter().cloned().zip(row.iter().cloned().map(Value::String)).collect()
        };
        Ok(serde_json::to_string_pretty(&self.rows.iter().map(object).collect::<Vec<_>>())? + "\n")
    }
}

/// Escapes whatever Markdown could take for markup, a link or a column.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in printable(text).chars() {
        if "\\`*_[]<>|&~#$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped.replace("://", "\\://")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn spreadsheet_text(text: &str) -> String {
    let text = printable(text);
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    if is_formula { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_stays_text_in_every_format() {
        let mut table = Table::new(&["a", "b"]);
        table.push(["=SUM(A1)", "<b>|\x1b[2J\n![x](y)"]);
        assert_eq!(table.csv().unwrap(), "a,b\n'=SUM(A1),<b>|\u{fffd}[2J ![x](y)\n");
        assert!(table.markdown().ends_with("| =SUM(A1) | \\<b\\>\\|\u{fffd}\\[2J !\\[x\\](y) |\n"));
        assert!(!table.terminal().contains("\x1b[2J"));
    }
}
