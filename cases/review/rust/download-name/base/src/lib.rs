//! The Content-Disposition header of a download.

const DEFAULT_NAME: &str = "download";

fn fits_header(name: &str) -> bool {
    let allowed = |byte| matches!(byte, b' '..=b'~') && !b"\"\\/".contains(&byte);
    (1..=200).contains(&name.len()) && name.bytes().all(allowed)
}

/// `raw` is the value of `name` as it appears in the query string.
pub fn disposition(raw: &str) -> String {
    let name = if fits_header(raw) { raw } else { DEFAULT_NAME };
    format!("Content-Disposition: attachment; filename=\"{name}\"\r\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unusable_names() {
        for raw in ["", "a\"b", "a\r\nb", "../a"] {
            assert_eq!(disposition(raw), disposition(DEFAULT_NAME));
        }
    }
}
