//! Standard output for results; standard error for progress, warnings and errors.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Origin, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::support::problem::{Level, Problem, Problems};
use crate::support::{progress::Progress, text::printable};

/// More would scroll the first ones away.
const MAX_PROBLEMS_SHOWN: usize = 50;

/// Prints a result. Colour is dropped when piped or under NO_COLOR.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // `| head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

pub fn note(line: &str) {
    writeln!(anstream::stderr(), "{}", printable(line)).ok();
}

pub fn warn(line: &str) {
    labelled("warning", AnsiColor::Yellow, line);
}

fn labelled(label: &str, colour: AnsiColor, message: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let lines: Vec<String> = message.lines().map(printable).collect();
    writeln!(anstream::stderr(), "{style}{label}{style:#}: {}", lines.join("\n")).ok();
}

pub fn error(error: &anyhow::Error) {
    if let Some(Problems(list)) = error.downcast_ref() {
        problems(list);
    } else if let Some(problem) = error.downcast_ref::<Problem>() {
        problems(std::slice::from_ref(problem));
    } else {
        labelled("error", AnsiColor::Red, &format!("{error:#}"));
    }
}

pub fn problems(problems: &[Problem]) {
    for problem in problems.iter().take(MAX_PROBLEMS_SHOWN) {
        writeln!(anstream::stderr(), "{}\n", render(problem)).ok();
    }
    if problems.len() > MAX_PROBLEMS_SHOWN {
        note(&format!("… and {} more", problems.len() - MAX_PROBLEMS_SHOWN));
    }
}

fn render(problem: &Problem) -> String {
    use annotate_snippets::Level as Label;
    let label = if problem.level == Level::Error { Label::ERROR } else { Label::WARNING };
    let title = label.primary_title(printable(&problem.message));
    let (file, quote) = (printable(&problem.file), printable(&problem.quote));
    let mut group = match problem.line {
        Some(line) if !quote.trim().is_empty() => {
            let code = quote.len() - quote.trim_start().len()..quote.trim_end().len();
            let snippet = Snippet::source(&quote).path(&file).line_start(line);
            title.element(snippet.annotation(AnnotationKind::Primary.span(code)))
        }
        Some(line) => title.element(Origin::path(&file).line(line)),
        None => title.element(Origin::path(&file)),
    };
    if !problem.help.is_empty() {
        group = group.element(Label::HELP.message(printable(&problem.help)));
    }
    Renderer::styled().render(&[group])
}

/// A progress bar, drawn only on a terminal. Notes are printed either way.
pub struct Bar(ProgressBar);

impl Bar {
    /// `unit` is what is counted, such as `cells`.
    pub fn new(unit: &'static str) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} ({elapsed})");
        let style = style.expect("the template is valid");
        Self(ProgressBar::new(0).with_style(style).with_message(unit))
    }
}

impl Progress for Bar {
    fn note(&self, line: &str) {
        self.0.suspend(|| note(line));
    }

    fn expect(&self, count: usize) {
        self.0.inc_length(count as u64);
    }

    fn advance(&self, count: usize) {
        self.0.inc(count as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
