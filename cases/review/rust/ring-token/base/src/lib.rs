//! The shared key that a peer presents when it opens the serial link.

use std::hint::black_box;

pub const KEY_LENGTH: usize = 32;

pub struct LinkKey([u8; KEY_LENGTH]);

impl LinkKey {
    pub fn new(bytes: [u8; KEY_LENGTH]) -> Self {
        Self(bytes)
    }

    pub fn matches(&self, presented: &[u8]) -> bool {
        if presented.len() != KEY_LENGTH {
            return false;
        }
        let mut difference = 0;
        for index in 0..KEY_LENGTH {
            difference = black_box(difference | (self.0[index] ^ presented[index]));
        }
        difference == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices() {
        let key = LinkKey::new([7; 32]);
        assert!(key.matches(&[7; 32]));
        assert!(!key.matches(&[8; 32]));
        assert!(!key.matches(&[7; 31]));
    }
}
