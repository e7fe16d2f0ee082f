//! Fields of structured log lines. A value is shown only if its field says so.

mod fields;

pub fn render(name: &'static str, value: &str) -> String {
    if fields::FIELDS.contains(&(name, true)) {
        format!("{name}={value:?}")
    } else {
        format!("{name}=***")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unknown_fields_are_masked() {
        assert_eq!(render("other", "x"), "other=***");
    }

    #[test]
    fn sign_in_fields() {
        assert_eq!(render("oauth.scope", "email"), "oauth.scope=\"email\"");
        assert_eq!(render("oauth.code", "x"), "oauth.code=***");
    }
}
