//! Replay protection. Call it only for packets whose tag has been verified.

const WIDTH: u64 = u64::BITS as u64;

#[derive(Default)]
pub struct Window {
    highest: u64,
    /// Bit `n` stands for the number `highest - n`.
    seen: u64,
}

impl Window {
    /// Tells whether the packet should be delivered. Numbers start at 1.
    pub fn accept(&mut self, number: u64) -> bool {
        if number > self.highest {
            let step = number - self.highest;
            if step < WIDTH {
                self.seen = (self.seen | 1) << step; // @sink
            } else {
                self.seen = 1;
            }
            self.highest = number;
            return true;
        }
        let age = self.highest - number;
        if number == 0 || age >= WIDTH {
            return false;
        }
        let fresh = self.seen & (1 << age) == 0;
        self.seen |= 1 << age;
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

    #[test]
    fn late_packets() {
        assert_eq!(delivered(&[1, 4, 3, 3, 2]), [1, 4, 3, 2]);
    }

    #[test]
    fn edge_of_the_window() {
        assert_eq!(delivered(&[100, 36, 37, 100]), [100, 37]);
    }
}
