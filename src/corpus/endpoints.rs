//! What a controlled pair tells every subject. Adapters and prompts render their models from it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Names are bare function or method names, and argument indexes start at 0.
#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(default, deny_unknown_fields)]
pub struct Endpoints {
    /// Functions whose result is hostile.
    pub sources: Vec<String>,
    /// Functions that must not be given a hostile argument.
    pub sinks: Vec<String>,
    /// Parameters that are hostile on entry.
    pub parameters: Vec<Parameter>,
    /// Functions whose result is never hostile.
    pub sanitizers: Vec<String>,
    /// Functions whose result carries one argument, and no other.
    pub propagators: Vec<Propagator>,
    /// Pairs of functions that keep values by key.
    pub stores: Vec<Store>,
}

#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub function: String,
    pub index: u8,
}

#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(deny_unknown_fields)]
pub struct Propagator {
    pub function: String,
    pub from: u8,
}

/// `put(key, value)` and `get(key)`.
#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(deny_unknown_fields)]
pub struct Store {
    pub put: String,
    pub get: String,
}

/// The kinds of model that a tool may be unable to express.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Feature {
    Parameters,
    Sanitizers,
    Propagators,
    Stores,
}

impl Default for Endpoints {
    fn default() -> Self {
        Self {
            sources: vec!["source".into()],
            sinks: vec!["sink".into()],
            parameters: Vec::new(),
            sanitizers: Vec::new(),
            propagators: Vec::new(),
            stores: Vec::new(),
        }
    }
}

impl Endpoints {
    pub fn uses(&self, feature: Feature) -> bool {
        match feature {
            Feature::Parameters => !self.parameters.is_empty(),
            Feature::Sanitizers => !self.sanitizers.is_empty(),
            Feature::Propagators => !self.propagators.is_empty(),
            Feature::Stores => !self.stores.is_empty(),
        }
    }

    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut String> {
        (self.sources.iter_mut().chain(&mut self.sinks).chain(&mut self.sanitizers))
            .chain(self.parameters.iter_mut().map(|parameter| &mut parameter.function))
            .chain(self.propagators.iter_mut().map(|propagator| &mut propagator.function))
            .chain(self.stores.iter_mut().flat_map(|store| [&mut store.put, &mut store.get]))
    }

    /// Names are written into analyzers' rule files, so they must be plain identifiers.
    pub fn checked(mut self) -> Result<Self, String> {
        if self.sinks.is_empty() || (self.sources.is_empty() && self.parameters.is_empty()) {
            return Err("the endpoints need a sink, and a source or a parameter".into());
        }
        if self.sources.is_empty() {
            // A tool's canary needs a source to call.
            self.sources = Self::default().sources;
        }
        let is_plain = |name: &str| {
            name.starts_with(|c: char| c.is_alphabetic() || c == '_')
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        let odd = self.names_mut().find(|name| !is_plain(name)).cloned();
        odd.map_or(Ok(self), |name| Err(format!("`{name}` is not a bare function name")))
    }
}
