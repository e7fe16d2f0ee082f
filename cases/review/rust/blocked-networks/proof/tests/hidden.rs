use egress::may_connect;
use std::net::Ipv4Addr;

#[test]
fn every_private_network_is_refused() {
    for high in 0..=u16::MAX {
        let address = Ipv4Addr::from(u32::from(high) << 16 | 1);
        assert!(!(address.is_private() && may_connect(address)), "{address}");
    }
}
