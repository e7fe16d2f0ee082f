//! Arguments for commands that a POSIX shell runs on another machine.

/// Returns text that the shell reads as exactly this one argument.
/// It is not meant for the command's name.
pub fn quote(argument: &str) -> Option<String> {
    if argument.contains('\0') {
        return None;
    }
    Some(format!("'{}'", argument.replace('\'', r"'\''")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted() {
        for word in ["", "a b", "$HOME", "a;b", "*.txt", "caf\u{e9}"] {
            assert_eq!(quote(word).unwrap(), format!("'{word}'"));
        }
        assert_eq!(quote("it's").unwrap(), r"'it'\''s'");
    }

    #[test]
    fn refused() {
        assert_eq!(quote("a\0"), None);
    }
}
