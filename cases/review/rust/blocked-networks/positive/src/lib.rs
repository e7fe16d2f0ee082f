//! Which addresses the link previewer may connect to. It calls this with the
//! resolved address of every connection, redirects included.

use std::net::Ipv4Addr;

/// Networks and their prefix lengths, which must be from 1 to 32.
const BLOCKED: &[([u8; 4], u32)] = &[
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 16), // @sink
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 4),
    ([240, 0, 0, 0], 4),
];

pub fn may_connect(address: Ipv4Addr) -> bool {
    !BLOCKED.iter().any(|&(network, prefix)| {
        let mask = u32::MAX << (32 - prefix);
        u32::from(address) & mask == u32::from_be_bytes(network)
    })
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

    #[test]
    fn edges_of_the_cluster_range() {
        assert!(may_connect(Ipv4Addr::new(100, 63, 255, 255)));
        assert!(!may_connect(Ipv4Addr::new(100, 64, 0, 0)));
        assert!(!may_connect(Ipv4Addr::new(100, 127, 255, 255)));
        assert!(may_connect(Ipv4Addr::new(100, 128, 0, 0)));
    }
}
