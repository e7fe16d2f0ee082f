//! Errors in a user's file, which point at the line and say what to do.

use std::fmt;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
}

#[derive(Debug, Clone, Serialize)]
pub struct Problem {
    pub level: Level,
    pub file: String,
    pub line: Option<usize>,
    /// The text of that line.
    #[serde(skip)]
    pub quote: String,
    pub message: String,
    pub help: String,
}

impl Problem {
    pub fn error(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            level: Level::Error,
            file: file.into(),
            line: None,
            quote: String::new(),
            message: message.into(),
            help: String::new(),
        }
    }

    pub fn warning(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { level: Level::Warning, ..Self::error(file, message) }
    }

    /// Points at a 1-based line of `text`.
    pub fn at(self, text: &str, line: usize) -> Self {
        let quote = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        Self { line: Some(line), quote: quote.chars().take(200).collect(), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.message)?;
        if !self.help.is_empty() {
            write!(f, "; {}", self.help)?;
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}

/// Several problems at once, so that a user can mend them in one pass.
#[derive(Debug)]
pub struct Problems(pub Vec<Problem>);

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|problem| writeln!(f, "{problem}"))
    }
}

impl std::error::Error for Problems {}

/// Parts the values from the problems.
pub fn partition<T>(results: Vec<Result<T, Problem>>) -> (Vec<T>, Vec<Problem>) {
    let (mut values, mut problems) = (Vec::with_capacity(results.len()), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(problem) => problems.push(problem),
        }
    }
    (values, problems)
}

/// All the values, or all the problems.
pub fn all<T>(results: Vec<Result<T, Problem>>) -> Result<Vec<T>, Problems> {
    let (values, problems) = partition(results);
    if problems.is_empty() { Ok(values) } else { Err(Problems(problems)) }
}

/// Advice for a name that is not among the `known` ones.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest {
        Some(name) if likeness(name) > 0.8 => format!("did you mean `{name}`?"),
        None => "there are none to choose from".to_owned(),
        _ if known.len() > MAX_LISTED => {
            format!("use one of: {}, …", known[..MAX_LISTED].join(", "))
        }
        _ => format!("use one of: {}", known.join(", ")),
    }
}
