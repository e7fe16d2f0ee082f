//! The flags that choose and limit models, for every command that calls one.

use anyhow::Result;

use super::args::{Format, JobsArg};
use crate::stage::Blind;
use crate::subject::{Examined, Options};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Models")]
pub struct ModelArgs {}

/// The chosen models, checked and ready.
pub struct Reviewers {}

impl ModelArgs {
    pub fn is_empty(&self) -> bool {
        true
    }

    /// Fails on a bad name, a missing key or a bad prompt, before anything has run.
    pub fn prepare(&self, _jobs: &JobsArg, _dry_run: bool) -> Result<Reviewers> {
        Ok(Reviewers {})
    }
}

impl Reviewers {
    /// `hidden` are the folders that an agent must not read: the corpus and the run folder.
    pub fn examine(
        &self,
        _cases: &[&Blind],
        _hidden: &[std::path::PathBuf],
        _options: &Options,
    ) -> Result<Vec<Examined>> {
        Ok(Vec::new())
    }

    /// Adds each model's line to the plan that `--dry-run` prints, or prints the prompts.
    pub fn dry_run(
        &self,
        _cases: &[&Blind],
        _plan: crate::report::table::Table,
        _format: Format,
        _options: &Options,
    ) -> Result<String> {
        _plan.render(_format)
    }
}
