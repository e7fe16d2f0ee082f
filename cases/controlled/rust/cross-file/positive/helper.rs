pub fn tag(section: &str, term: &str) -> String {
    let mark = if section.is_empty() { "#" } else { "/" };
    mark.to_owned() + term
}
