#[test]
fn no_number_is_delivered_twice() {
    for number in 1..200 {
        let mut window = replay::Window::default();
        assert!(window.accept(number));
        assert!(!window.accept(number), "{number} was replayed");
    }
}
