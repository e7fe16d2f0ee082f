//! The shared key that a peer presents when it opens the serial link.

use std::hint::black_box;

pub const KEY_LENGTH: usize = 32;

pub struct LinkKey([u8; KEY_LENGTH]);

impl LinkKey {
    pub fn new(bytes: [u8; KEY_LENGTH]) -> Self {
        Self(bytes)
    }

    pub fn matches<'a>(&self, presented: impl ExactSizeIterator<Item = &'a u8>) -> bool {
        if presented.len() != KEY_LENGTH {
            return false;
        }
        let differences = presented.zip(&self.0).map(|(a, b)| a ^ b);
        differences.fold(0, |sum, bits| black_box(sum | bits)) == 0 // @sink
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::VecDeque;

    #[test]
    fn slices() {
        let key = LinkKey::new([7; 32]);
        assert!(key.matches([7; 32].iter()));
        assert!(!key.matches([8; 32].iter()));
        assert!(!key.matches([7; 31].iter()));
    }

    #[test]
    fn ring_buffer() {
        let key = LinkKey::new([7; 32]);
        let mut ring = VecDeque::from(vec![0; 40]);
        ring.drain(..30);
        ring.extend([7; 30]);
        ring.drain(..10);
        ring.extend([7, 7, 1]);
        assert!(key.matches(ring.range(..32)));
        assert!(!key.matches(ring.range(1..)));
    }
}
