//! The result of `check`, in each output format.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::{Checked, Shortcut};
use crate::corpus::{Language, Pair, Profile};
use crate::support::problem::{Level, Problem};
use crate::support::text::{counted, printable};

#[derive(Serialize)]
pub struct Summary {
    pub digest: String,
    #[serde(flatten)]
    pub total: Counts,
    pub groups: Vec<Group>,
    pub shortcuts: Vec<Shortcut>,
    /// Errors first.
    pub problems: Vec<Problem>,
}

#[derive(Default, Serialize)]
pub struct Counts {
    pub pairs: usize,
    pub distinct: usize,
    /// `None` unless proofs were asked for.
    pub proven: Option<usize>,
}

#[derive(Serialize)]
pub struct Group {
    pub profile: Profile,
    pub language: Language,
    #[serde(flatten)]
    pub counts: Counts,
}

impl Summary {
    /// `checked.problems` holds all that there are to show.
    pub fn new(pairs: &[Pair], checked: Checked, proven: Option<&[&Pair]>) -> Self {
        let count = |wanted: &dyn Fn(&Pair) -> bool| Counts {
            pairs: pairs.iter().filter(|pair| wanted(pair)).count(),
            distinct: checked.pairs.iter().filter(|it| it.is_distinct && wanted(it.pair)).count(),
            proven: proven.map(|proven| proven.iter().filter(|pair| wanted(pair)).count()),
        };
        let key = |pair: &Pair| (pair.about.profile, pair.about.language);
        let mut groups = BTreeMap::new();
        for group @ (profile, language) in pairs.iter().map(key) {
            let counts = || count(&|pair| key(pair) == group);
            groups.entry(group).or_insert_with(|| Group { profile, language, counts: counts() });
        }
        let total = count(&|_| true);
        let Checked { mut problems, shortcuts, .. } = checked;
        problems.sort_by(|a, b| (a.level, &a.file, a.line).cmp(&(b.level, &b.file, b.line)));
        let groups = groups.into_values().collect();
        Self { digest: super::digest(pairs), total, groups, shortcuts, problems }
    }

    pub fn count(&self, level: Level) -> usize {
        self.problems.iter().filter(|problem| problem.level == level).count()
    }

    /// The problems are not part of it: a terminal shows them with their lines.
    pub fn table(&self) -> String {
        let line = |row: Vec<String>| {
            let numbers: String = row[2..].iter().map(|cell| format!("{cell:>10}")).collect();
            format!("{:<12}{:<10}{numbers}\n", row[0], row[1])
        };
        let rows: String = self.rows().into_iter().map(line).collect();
        format!("{rows}\n{}\n", self.closing_lines().join("\n"))
    }

    pub fn markdown(&self) -> String {
        let mut page = markdown_table(self.rows());
        if !self.problems.is_empty() {
            page += &markdown_table(self.problem_rows());
        }
        let closing = self.closing_lines().into_iter();
        page + &closing.map(|line| format!("- {}\n", escape(&line))).collect::<String>()
    }

    /// One row per problem.
    pub fn csv(&self) -> Result<String> {
        // A spreadsheet would run a cell that starts like a formula.
        let inert = |cell: &String| match cell.starts_with(['=', '+', '-', '@']) {
            true => format!("'{cell}"),
            false => cell.clone(),
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in self.problem_rows() {
            writer.write_record(row.iter().map(inert))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let header = ["profile", "language", "pairs", "distinct"].into_iter();
        let header = header.chain(self.total.proven.map(|_| "proven")).map(String::from).collect();
        let row = |Group { profile, language, counts }: &Group| {
            let numbers = [counts.pairs, counts.distinct].into_iter().chain(counts.proven);
            let names = [profile.to_string(), language.to_string()].into_iter();
            names.chain(numbers.map(|number| number.to_string())).collect()
        };
        std::iter::once(header).chain(self.groups.iter().map(row)).collect()
    }

    fn problem_rows(&self) -> Vec<Vec<String>> {
        let header = ["level", "file", "line", "message", "help"].map(String::from).into();
        let row = |problem: &Problem| {
            let level = if problem.level == Level::Error { "error" } else { "warning" };
            let line = problem.line.map(|line| line.to_string()).unwrap_or_default();
            [level, &problem.file, &line, &problem.message, &problem.help].map(printable).into()
        };
        std::iter::once(header).chain(self.problems.iter().map(row)).collect()
    }

    fn closing_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mechanisms = self.shortcuts.iter().filter(|shortcut| shortcut.is_mechanism);
        let mut tokens: Vec<_> = mechanisms.map(|shortcut| printable(&shortcut.token)).collect();
        tokens.dedup();
        if !tokens.is_empty() {
            let tokens = tokens.join(" ");
            lines.push(format!("Tokens that predict the label only as its mechanism: {tokens}"));
        }
        lines.push(format!("Corpus digest: {}", self.digest));
        let Counts { pairs, distinct, proven } = self.total;
        let proven = proven.map(|proven| match pairs - proven {
            0 => format!(", {proven} proven"),
            rest => format!(", {proven} proven, {rest} not proven"),
        });
        lines.push(format!(
            "{}, {distinct} distinct{}; {}, {}",
            counted(pairs, "pair"),
            proven.unwrap_or_default(),
            counted(self.count(Level::Error), "error"),
            counted(self.count(Level::Warning), "warning"),
        ));
        lines
    }
}

fn markdown_table(rows: Vec<Vec<String>>) -> String {
    let line = |row: &Vec<String>| {
        format!("| {} |\n", row.iter().map(|cell| escape(cell)).collect::<Vec<_>>().join(" | "))
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    lines.insert(1, format!("|{}\n", "---|".repeat(rows[0].len())));
    lines.concat() + "\n"
}

fn escape(text: &str) -> String {
    let is_markup = |c: char| "\\`*_[]<>|&~".contains(c);
    text.chars().flat_map(|c| is_markup(c).then_some('\\').into_iter().chain([c])).collect()
}
