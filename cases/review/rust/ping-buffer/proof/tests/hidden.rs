use pingd::Responder;
use std::io::Read;

#[test]
fn a_reply_holds_nothing_from_an_earlier_peer() {
    let mut responder = Responder::default();
    let mut first: &[u8] = b"\0\x07private";
    let mut second: &[u8] = b"\0\x07";
    responder.answer(|buffer| first.read(buffer)).unwrap();
    assert_eq!(
        responder.answer(|buffer| second.read(buffer)).unwrap(),
        None
    );
}
