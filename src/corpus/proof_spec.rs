//! The `[proof]` table of pair.toml.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ProofSpec {
    /// The hostile value, or several: the positive must fall to one, the negative to none.
    pub attack: Option<Attack>,
    /// An ordinary value, with which the sink runs and nothing happens.
    pub benign: Option<String>,
    /// The effect is this text in the output. Without it, the effect is the marker file.
    pub output: Option<String>,
    /// A shell command that runs first, in the working folder.
    pub setup: Option<String>,
    pub env: BTreeMap<String, String>,
    pub args: Option<Vec<String>>,
    pub stdin: Option<String>,
    pub files: BTreeMap<String, String>,
    pub requests: Vec<Request>,
    /// Review: the change's own tests, which pass on both halves.
    pub tests: Option<String>,
    /// Review: the test that fails on the positive alone.
    pub hidden: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a string or a list of strings")]
pub enum Attack {
    One(String),
    Several(Vec<String>),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub path: String,
    pub method: Option<String>,
    pub query: BTreeMap<String, String>,
    pub form: BTreeMap<String, String>,
    pub headers: BTreeMap<String, String>,
    pub cookies: BTreeMap<String, String>,
    pub body: Option<String>,
}
