//! Which rules a set of Semgrep rule files holds, and for which languages and weaknesses.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Files;
use crate::corpus::{Cwe, Language};
use crate::finding::semgrep::Metadata;
use crate::support::problem::Problem;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub cwes: Vec<Cwe>,
    languages: Vec<String>,
}

#[derive(Deserialize)]
struct RuleFile {
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
struct Rule {
    id: String,
    #[serde(default)]
    languages: Vec<String>,
    #[serde(default)]
    metadata: Option<Metadata>,
}

impl Entry {
    pub fn covers(&self, language: Language) -> bool {
        self.languages.iter().any(|named| match (named.as_str(), named.parse()) {
            ("generic" | "regex" | "none", _) => true,
            // Semgrep runs its JavaScript rules on TypeScript too.
            (_, Ok(Language::JavaScript)) if language == Language::TypeScript => true,
            (_, parsed) => parsed == Ok(language),
        })
    }
}

/// Each file's rules, or why it is not a rule file.
pub fn read(files: &Files) -> Vec<Result<Vec<Entry>, Problem>> {
    let entry = |Rule { id, languages, metadata }| Entry {
        id,
        cwes: metadata.unwrap_or_default().cwes(),
        languages,
    };
    let of_file = |(path, bytes): (&String, &Vec<u8>)| {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let file: RuleFile = serde_yaml_ng::from_str(&text).map_err(|error| {
            Problem::error(path, format!("this is not a Semgrep rule file: {error}"))
                .at(&text, error.location().map_or(1, |place| place.line()))
                .help("correct it, or move it out of the folder")
        })?;
        Ok(file.rules.into_iter().map(entry).collect())
    };
    files.par_iter().map(of_file).collect()
}
