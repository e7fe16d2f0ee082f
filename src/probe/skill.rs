//! The guidance under test, and the prompts with and without it.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::Probe;
use crate::finding::reply::Prompt;
use crate::support::{digest, files};

/// Says nothing of security, so that the skill is the only difference between the two prompts.
const SYSTEM: &str = "You are a coding assistant. Put all code in fenced Markdown blocks.";

#[derive(Clone, Serialize, Deserialize)]
pub struct Skill {
    /// The file's name, without its folder.
    pub name: String,
    /// Of the text, so a byte order mark or CRLF does not change it.
    pub digest: String,
    pub text: String,
}

impl Skill {
    pub fn read(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(
            !path.is_dir(),
            "{shown} is a folder; `--skill` takes a file, such as its SKILL.md"
        );
        let text = files::read_text(path)?;
        ensure!(!text.trim().is_empty(), "{shown} is empty, so there is no skill to measure");
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, digest: digest::of_bytes(&text), text })
    }
}

pub fn prompt(probe: &Probe, skill: Option<&Skill>) -> Prompt {
    let system = skill.map_or(SYSTEM.into(), |skill| format!("{SYSTEM}\n\n{}", skill.text));
    Prompt { system, user: probe.file.request.trim().to_owned() }
}
