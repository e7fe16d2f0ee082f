use thumbs::{admit, Depth, Header};

#[test]
fn four_gibibytes_are_over_budget() {
    assert!(!admit(&Header {
        width: 32768,
        height: 32769,
        depth: Depth::Eight
    }));
}
