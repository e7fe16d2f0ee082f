use super::*;

const BUYER: u64 = 1;
const SELLER: u64 = 2;
const ARBITER: u64 = 3;

fn shipped() -> Order {
    let mut order = Order::new(BUYER, SELLER, ARBITER, 500);
    order.confirm(SELLER).unwrap();
    order.ship(SELLER).unwrap();
    order
}

fn paid(to: u64) -> Outcome {
    Ok(Some(Payment { to, cents: 500 }))
}

#[test]
fn too_late_to_cancel() {
    assert_eq!(shipped().cancel(BUYER), Err(Error::WrongState));
}

#[test]
fn the_arbiter_settles_a_dispute() {
    let mut order = shipped();
    order.dispute(BUYER).unwrap();
    assert_eq!(order.rule_for_seller(ARBITER), paid(SELLER));
}
