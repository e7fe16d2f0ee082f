//! Replay protection. Call it only for packets whose tag has been verified.

#[derive(Default)]
pub struct Window {
    highest: u64,
}

impl Window {
    /// Tells whether the packet should be delivered. Numbers start at 1.
    pub fn accept(&mut self, number: u64) -> bool {
        let fresh = number > self.highest;
        self.highest = self.highest.max(number);
        fresh
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn delivered(numbers: &[u64]) -> Vec<u64> {
        let mut window = Window::default();
        numbers
            .iter()
            .copied()
            .filter(|&n| window.accept(n))
            .collect()
    }

    #[test]
    fn repeats() {
        assert_eq!(delivered(&[0, 1, 2, 3, 1, 2]), [1, 2, 3]);
    }
}
