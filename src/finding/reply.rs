//! A model's reply, and the findings in it.

use serde::{Deserialize, Serialize};

use super::{Decision, Finding};
use crate::corpus::Profile;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub prompt: Prompt,
    pub text: String,
    pub stop: Stop,
    /// The model's name as the server reported it.
    pub model: Option<String>,
    pub usage: Option<Usage>,
    pub latency_ms: u64,
    /// In US dollars. `None` is unknown, which is not zero.
    pub cost: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub system: String,
    pub user: String,
}

/// Why the model stopped writing. Only a complete reply is read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Complete,
    Refused(String),
    CutOff,
    ContextOverflow,
    Other(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// All input tokens, cached ones included.
    pub input: u64,
    pub cached_input: u64,
    /// Reasoning included.
    pub output: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    pub findings: Vec<Finding>,
    /// Always present in the review profile.
    pub decision: Option<Decision>,
}

impl Reply {
    /// The answer, or the reason why the cell is inconclusive.
    pub fn answer(&self, _profile: Profile) -> Result<Answer, String> {
        Err("not built yet".into())
    }
}
