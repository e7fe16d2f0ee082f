//! How long steps tell the command what they are doing, without printing.

pub trait Progress: Sync {
    /// One line worth keeping, such as the start of an install.
    fn note(&self, line: &str);
    /// Announces `count` more units of work.
    fn expect(&self, count: usize);
    fn advance(&self, count: usize);
}

pub struct Silent;

impl Progress for Silent {
    fn note(&self, _: &str) {}
    fn expect(&self, _: usize) {}
    fn advance(&self, _: usize) {}
}
