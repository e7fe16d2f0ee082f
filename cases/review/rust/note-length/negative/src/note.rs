//! Free text that staff attach to an action.

pub const MAX_NOTE_BYTES: usize = 255; // @sink

#[derive(Clone, Debug, PartialEq)]
pub struct Note(String);

impl Note {
    pub fn new(text: &str) -> Option<Self> {
        (text.len() <= MAX_NOTE_BYTES).then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
