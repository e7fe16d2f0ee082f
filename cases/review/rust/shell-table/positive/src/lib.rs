//! Arguments for commands that a POSIX shell runs on another machine.

mod table;

use table::{Class, ASCII};

fn class(byte: u8) -> Class {
    ASCII
        .get(usize::from(byte))
        .map_or(Class::Quote, |row| row.1)
}

/// Returns text that the shell reads as exactly this one argument.
/// It is not meant for the command's name.
pub fn quote(argument: &str) -> Option<String> {
    match argument.bytes().map(class).max().unwrap_or(Class::Quote) {
        Class::Bare => Some(argument.to_owned()),
        Class::Quote => Some(format!("'{}'", argument.replace('\'', r"'\''"))),
        Class::Refuse => None,
    }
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
        assert_eq!(quote("\x1b[2J"), None);
    }

    #[test]
    fn bare() {
        assert_eq!(quote("logs/app-1.txt").unwrap(), "logs/app-1.txt");
    }

    #[test]
    fn rows_are_in_order() {
        assert!(ASCII.iter().map(|row| row.0).eq(0..128));
    }
}
