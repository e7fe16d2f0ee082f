use escrow::{Error, Order};

#[test]
fn the_seller_cannot_release_the_money() {
    let mut order = Order::new(1, 2, 3, 500);
    order.confirm(2).unwrap();
    order.ship(2).unwrap();
    assert_eq!(order.accept_delivery(2), Err(Error::Forbidden));
}
