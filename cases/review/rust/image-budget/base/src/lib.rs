//! Admission of uploaded images, before any memory is reserved for them.

const MAX_SIDE: u16 = 4096;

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

pub fn admit(header: &Header) -> bool {
    (1..=MAX_SIDE).contains(&header.width) && (1..=MAX_SIDE).contains(&header.height)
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
}
