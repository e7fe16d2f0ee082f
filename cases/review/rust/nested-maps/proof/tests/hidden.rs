#[test]
fn maps_count_towards_the_depth_limit() {
    let message = [[3, 1, 0].repeat(100), vec![1, 9]].concat();
    assert!(wirevalue::parse(&message).is_none());
}
