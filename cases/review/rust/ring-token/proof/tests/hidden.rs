use linkauth::LinkKey;

fn bytes_read(guess: [u8; 32]) -> usize {
    let mut count = 0;
    LinkKey::new([7; 32]).matches(guess.iter().inspect(|_| count += 1));
    count
}

#[test]
fn work_does_not_depend_on_the_matching_prefix() {
    let mut close = [7; 32];
    close[31] = 0;
    assert_eq!(bytes_read([0; 32]), bytes_read(close));
}
