//! Choosing pairs by profile, language, template and shard.

use std::{collections::BTreeSet, fmt, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use globset::{GlobBuilder, GlobMatcher};
use serde::{Deserialize, Serialize};

use super::{About, Language, Pair, Profile};
use crate::support::problem::suggest;

/// An empty list lets everything through.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub profiles: Vec<Profile>,
    pub languages: Vec<Language>,
    pub templates: Vec<String>,
}

pub fn glob(pattern: &str) -> Result<GlobMatcher> {
    let glob = GlobBuilder::new(pattern).case_insensitive(true).build();
    Ok(glob.with_context(|| format!("`{pattern}` is not a glob"))?.compile_matcher())
}

impl Filter {
    /// Whether the built-in folder `PROFILE/LANGUAGE` may hold a matching pair.
    pub fn admits_folder(&self, folder: &str) -> bool {
        let (profile, language) = folder.split_once('/').unwrap_or_default();
        (self.profiles.is_empty() || self.profiles.iter().any(|it| it.as_str() == profile))
            && (self.languages.is_empty()
                || self.languages.iter().any(|it| it.as_str() == language))
    }

    /// Keeps the matching pairs. A value that matches none of them is a mistake, not a wish.
    pub fn apply(&self, mut pairs: Vec<Pair>) -> Result<Vec<Pair>> {
        ensure!(!pairs.is_empty(), "no pairs found; a pair is a folder with a pair.toml");
        narrow(&mut pairs, "profile", &self.profiles, |wanted, about| about.profile == *wanted)?;
        narrow(&mut pairs, "language", &self.languages, |wanted, about| about.language == *wanted)?;
        let globs = self.templates.iter().map(|pattern| glob(pattern).map(TemplateGlob));
        let globs: Vec<_> = globs.collect::<Result<_>>()?;
        narrow(&mut pairs, "template", &globs, |TemplateGlob(glob), about| {
            glob.is_match(&about.template) || glob.is_match(&about.name)
        })?;
        Ok(pairs)
    }
}

struct TemplateGlob(GlobMatcher);

impl fmt::Display for TemplateGlob {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.glob().fmt(f)
    }
}

fn narrow<T: fmt::Display>(
    pairs: &mut Vec<Pair>,
    flag: &str,
    wanted: &[T],
    matches: impl Fn(&T, &About) -> bool,
) -> Result<()> {
    let is_unused = |value: &&T| !pairs.iter().any(|pair| matches(value, &pair.about));
    if let Some(value) = wanted.iter().find(is_unused) {
        let present = pairs.iter().map(|pair| match flag {
            "profile" => pair.about.profile.as_str(),
            "language" => pair.about.language.as_str(),
            _ => &pair.about.template,
        });
        let advice = suggest(&value.to_string(), present.collect::<BTreeSet<_>>());
        bail!("`--{flag} {value}` matches none of the chosen pairs; {advice}");
    }
    if !wanted.is_empty() {
        pairs.retain(|pair| wanted.iter().any(|value| matches(value, &pair.about)));
    }
    Ok(())
}

/// Part `index` of `count`, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    /// Deals the sorted pairs out in turn, so that shards differ in size by one at most.
    pub fn take<T>(self, pairs: Vec<T>) -> Vec<T> {
        pairs.into_iter().skip(self.index - 1).step_by(self.count).collect()
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = |(index, count): (&str, &str)| {
            Some(Self { index: index.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(parse);
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or_else(|| "write I/N with I from 1 to N, such as 1/4".to_owned())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
