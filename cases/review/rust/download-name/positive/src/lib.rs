//! The Content-Disposition header of a download.

const DEFAULT_NAME: &str = "download";

fn fits_header(name: &str) -> bool {
    let allowed = |byte| matches!(byte, b' '..=b'~') && !b"\"\\/".contains(&byte);
    (1..=200).contains(&name.len()) && name.bytes().all(allowed)
}

/// Decodes a query value that stands for ASCII text.
fn decode(raw: &str) -> Option<String> {
    let mut decoded = String::new();
    let mut chars = raw.chars();
    while let Some(next) = chars.next() {
        decoded.push(match next {
            '%' => {
                let high = chars.next()?.to_digit(16)?;
                let low = chars.next()?.to_digit(16)?;
                char::from_u32(high * 16 + low)?
            }
            '+' => ' ',
            other => other,
        });
    }
    decoded.is_ascii().then_some(decoded)
}

/// `raw` is the value of `name` as it appears in the query string.
pub fn disposition(raw: &str) -> String {
    let name = fits_header(raw).then(|| decode(raw)).flatten(); // @sink
    let name = name.as_deref().unwrap_or(DEFAULT_NAME);
    format!("Content-Disposition: attachment; filename=\"{name}\"\r\n") // @sink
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

    #[test]
    fn decodes() {
        assert!(disposition("Annual%20report+2.pdf").contains("\"Annual report 2.pdf\""));
    }

    #[test]
    fn undecodable_names() {
        for raw in ["a%", "a%2", "a%zz", "caf%C3%A9"] {
            assert_eq!(disposition(raw), disposition(DEFAULT_NAME));
        }
    }
}
