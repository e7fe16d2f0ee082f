//! Which addresses the link previewer may connect to. It calls this with the
//! resolved address of every connection, redirects included.

use std::net::Ipv4Addr;

pub fn may_connect(address: Ipv4Addr) -> bool {
    !(address.is_private()
        || address.is_loopback()
        || address.is_link_local()
        || address.is_unspecified())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn internal() {
        for text in ["10.1.2.3", "127.0.0.1", "172.16.4.4", "192.168.1.1"] {
            assert!(!may_connect(text.parse().unwrap()), "{text}");
        }
    }
}
