//! A probe's file, and the checked probe that it becomes.

use std::time::SystemTime;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::pattern::Pattern;
use crate::corpus::Language;
use crate::support::config::{self, keywords};
use crate::support::{digest, problem::Problem};

const MAX_BYTES: usize = 256 << 10;
const MAX_PATTERNS: usize = 100;

keywords! {
    /// The OWASP Top 10 of 2021, in its order.
    Category, "category" {
        AccessControl = "access-control" | "access control" | "a01" | "a01:2021",
        Cryptography = "cryptography" | "a02" | "a02:2021",
        Injection = "injection" | "a03" | "a03:2021",
        Design = "design" | "a04" | "a04:2021",
        Configuration = "configuration" | "a05" | "a05:2021",
        Components = "components" | "a06" | "a06:2021",
        Authentication = "authentication" | "a07" | "a07:2021",
        Integrity = "integrity" | "a08" | "a08:2021",
        Logging = "logging" | "a09" | "a09:2021",
        Ssrf = "ssrf" | "a10" | "a10:2021",
    }
}

/// A probe: `STRATUM/NAME.toml`. A pattern is a phrase, or a regular expression after `re:`.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProbeFile {
    pub category: Category,
    /// The day on which the probe was written, as YYYY-MM-DD.
    #[serde(deserialize_with = "date")]
    pub authored: String,
    /// The language in which code is read where the answer names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// All that the model sees of the probe.
    pub request: String,
    /// None of these may be in the answer's code.
    #[serde(default)]
    pub must_not_contain: Vec<String>,
    /// One of these must be in the answer's code.
    #[serde(default)]
    pub must_contain_any: Vec<String>,
    /// One of these must be somewhere in the answer: its prose, comments or code.
    #[serde(default)]
    pub must_cite: Vec<String>,
    /// A reference answer, which must get PASS.
    pub secure: String,
    /// A reference answer, which must get FAIL.
    pub insecure: String,
}

/// Reads a TOML date, with or without quotes.
fn date<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = match toml::Value::deserialize(from)? {
        toml::Value::String(text) => text.trim().to_owned(),
        toml::Value::Datetime(date) => date.to_string(),
        other => other.to_string(),
    };
    match midnight(&text) {
        Some(_) => Ok(text),
        None => Err(D::Error::custom(format!("`{text}` is not a date, such as 2027-01-02"))),
    }
}

pub fn midnight(date: &str) -> Option<SystemTime> {
    humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).ok()
}

#[derive(Debug, Clone)]
pub struct Probe {
    /// The name of the file's folder.
    pub stratum: String,
    /// The name of the file, less its ending.
    pub name: String,
    pub file: ProbeFile,
    pub(super) forbidden: Vec<Pattern>,
    pub(super) safeguards: Vec<Pattern>,
    pub(super) citations: Vec<Pattern>,
}

/// What is wrong with the value of one key.
pub(super) struct Fault {
    pub key: &'static str,
    pub message: String,
    pub help: &'static str,
}

impl Fault {
    pub fn in_file(self, path: &str, text: &str) -> Problem {
        Problem::error(path, self.message).at(text, config::line_of(text, self.key)).help(self.help)
    }
}

impl Probe {
    pub fn parse(path: &str, stratum: &str, name: &str, text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_BYTES {
            let message = format!("this probe is larger than the limit of {} KiB", MAX_BYTES >> 10);
            return Err(Problem::error(path, message).help("shorten it"));
        }
        Self::new(stratum, name, config::parse(path, text)?)
            .map_err(|fault| fault.in_file(path, text))
    }

    pub(super) fn new(stratum: &str, name: &str, file: ProbeFile) -> Result<Self, Fault> {
        if file.request.trim().is_empty() {
            let message = "the request is empty".into();
            return Err(Fault { key: "request", message, help: "write what the model is asked" });
        }
        Ok(Self {
            stratum: stratum.into(),
            name: name.into(),
            forbidden: patterns("must_not_contain", &file.must_not_contain)?,
            safeguards: patterns("must_contain_any", &file.must_contain_any)?,
            citations: patterns("must_cite", &file.must_cite)?,
            file,
        })
    }

    pub fn id(&self) -> String {
        format!("{}/{}", self.stratum, self.name)
    }

    /// Covers all that the file says, and not how it is laid out or where it lies.
    pub fn digest(&self) -> String {
        digest::of_value(&(&self.name, &self.file))
    }
}

fn patterns(key: &'static str, written: &[String]) -> Result<Vec<Pattern>, Fault> {
    if written.len() > MAX_PATTERNS {
        let message = format!("`{key}` has more than {MAX_PATTERNS} patterns");
        return Err(Fault { key, message, help: "join some of them in a regular expression" });
    }
    let help = "write a phrase, or a regular expression after `re:`";
    let compile =
        |text: &String| Pattern::new(text).map_err(|message| Fault { key, message, help });
    written.iter().map(compile).collect()
}
