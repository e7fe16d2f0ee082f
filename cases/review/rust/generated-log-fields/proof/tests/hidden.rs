#[test]
fn every_field_is_treated_as_declared() {
    for line in include_str!("../fields.txt").lines() {
        let (name, treatment) = line.split_once(' ').unwrap();
        let shown = logfields::render(name, "VALUE").contains("VALUE");
        assert_eq!(shown, treatment == "show", "{name}");
    }
}
