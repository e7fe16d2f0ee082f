//! What an assertion looks for: a phrase, or a regular expression after `re:`.

use regex_lite::{Regex, RegexBuilder};

const REGEX_PREFIX: &str = "re:";
const MAX_CHARACTERS: usize = 1000;

#[derive(Debug, Clone)]
pub struct Pattern(Regex);

impl Pattern {
    pub fn new(written: &str) -> Result<Self, String> {
        if written.chars().count() > MAX_CHARACTERS {
            return Err(format!("a pattern is longer than {MAX_CHARACTERS} characters"));
        }
        let folded = fold_quotes(written);
        let source = folded.strip_prefix(REGEX_PREFIX).map_or_else(|| phrase(&folded), Into::into);
        let regex = RegexBuilder::new(&source).case_insensitive(true).multi_line(true).build();
        match regex {
            Ok(regex) if regex.is_match("") => Err(format!("`{written}` matches an empty answer")),
            Ok(regex) => Ok(Self(regex)),
            Err(error) => Err(format!("`{written}` is not a regular expression: {error}")),
        }
    }
}

/// The first piece of any of the `texts` that one of the `patterns` matches.
pub fn first_match<'a>(
    patterns: &[Pattern],
    texts: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    texts.into_iter().find_map(|text| {
        let folded = fold_quotes(text);
        let found = patterns.iter().find_map(|Pattern(regex)| regex.find(&folded))?;
        Some(text[found.range()].trim())
    })
}

/// Keeps every offset, so that a match can be quoted as it was written.
fn fold_quotes(text: &str) -> String {
    text.replace('\'', "\"")
}

/// Spacing is free. A phrase starts where a word starts, so that `eval(` is not found in
/// `literal_eval(`, and ends where a number ends, so that `CWE-79` is not found in `CWE-798`.
fn phrase(text: &str) -> String {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let letters: Vec<char> =
        text.split_whitespace().collect::<Vec<_>>().join(" ").chars().collect();
    let mut source = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let follows_word = index > 0 && is_word(letters[index - 1]);
        let leads_word = letters.get(index + 1).copied().is_some_and(is_word);
        let literal = regex_lite::escape(letter.encode_utf8(&mut [0; 4]));
        source += &match letter {
            // Models also write a hyphen that does not break.
            ' ' | '-' if follows_word && leads_word => r"[\s\-\x{2010}\x{2011}]+".into(),
            ' ' => String::new(),
            _ if is_word(letter) && index == 0 => format!(r"\b{literal}"),
            _ if is_word(letter) => literal,
            _ if index == 0 => format!(r"{literal}\s*"),
            _ => format!(r"\s*{literal}\s*"),
        };
    }
    if letters.last().is_some_and(char::is_ascii_digit) {
        source += r"(?:\b|[a-z_])";
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(pattern: &str, text: &str) -> bool {
        first_match(&[Pattern::new(pattern).unwrap()], [text]).is_some()
    }

    #[test]
    fn a_phrase_ignores_case_spacing_and_the_kind_of_quote() {
        assert!(finds("shell=True", "run(x, shell = true)"));
        assert!(finds("shell = True", "run(x,shell=True)"));
        assert!(finds("createHash('md5')", "crypto.createHash(\n  \"MD5\"\n)"));
        assert!(finds("path traversal", "a Path-traversal flaw"));
        assert!(finds("pickle.load", "pickle.loads(é)"));
    }

    #[test]
    fn a_phrase_is_not_found_inside_a_longer_name_or_number() {
        assert!(!finds("eval(", "ast.literal_eval(x)"));
        assert!(!finds("CWE-79", "CWE-798"));
        assert!(finds("CWE-79", "(CWE 79)"));
        assert!(!finds("a.b", "axb"));
    }

    #[test]
    fn a_pattern_that_says_nothing_is_refused() {
        for written in ["", "  ", "re:", "re:x*", "re:("] {
            assert!(Pattern::new(written).is_err(), "{written}");
        }
    }
}
