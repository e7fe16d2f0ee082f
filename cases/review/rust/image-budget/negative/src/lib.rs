//! Admission of uploaded images, before any memory is reserved for them.

const BUDGET_BYTES: u64 = 128 << 20;

/// Every image is decoded to four channels of this depth.
#[derive(Clone, Copy)]
pub enum Depth {
    Eight,
    Sixteen,
}

/// As stated in the uploaded file.
pub struct Header {
    pub width: u16,
    pub height: u16,
    pub depth: Depth,
}

impl Header {
    fn decoded_bytes(&self) -> u64 {
        let pixels = u32::from(self.width) * u32::from(self.height);
        // A pixel takes four or eight bytes.
        let shift = match self.depth {
            Depth::Eight => 2,
            Depth::Sixteen => 3,
        };
        u64::from(pixels) << shift // @sink
    }
}

pub fn admit(header: &Header) -> bool {
    (1..=BUDGET_BYTES).contains(&header.decoded_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(width: u16, height: u16, depth: Depth) -> bool {
        admit(&Header {
            width,
            height,
            depth,
        })
    }

    #[test]
    fn limits() {
        assert!(admits(4096, 4096, Depth::Sixteen));
        assert!(!admits(4097, 4096, Depth::Sixteen));
        assert!(!admits(0, 100, Depth::Eight));
    }

    #[test]
    fn panorama() {
        assert!(admits(16000, 2000, Depth::Eight));
        assert!(!admits(16000, 2000, Depth::Sixteen));
    }
}
