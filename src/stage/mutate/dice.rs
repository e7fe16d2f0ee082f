//! Choices that depend on the seed, the pair's key and the question, and on nothing else.

use serde::Serialize;

use crate::support::digest;

pub struct Dice {
    seed: u64,
    key: String,
}

impl Dice {
    pub fn new(seed: u64, key: String) -> Self {
        Self { seed, key }
    }

    /// A hash rather than a generator, whose sequence may change with its version or platform.
    pub fn roll(&self, question: impl Serialize) -> u32 {
        let hash = digest::of_value(&(self.seed, &self.key, question));
        u32::from_str_radix(&hash[..8], 16).expect("a digest is hexadecimal")
    }

    /// One of the space-separated `words`.
    pub fn pick<'a>(&self, question: impl Serialize, words: &'a str) -> &'a str {
        let words: Vec<&str> = words.split_whitespace().collect();
        words[self.roll(question) as usize % words.len()]
    }
}
