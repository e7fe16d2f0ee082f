#[test]
fn a_name_cannot_add_a_header() {
    let header = attach::disposition("a%22%0D%0ASet-Cookie:%20id=1");
    assert_eq!(header.lines().count(), 1);
}
