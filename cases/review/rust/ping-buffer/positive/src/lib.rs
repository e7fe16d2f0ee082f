//! Keep-alive pings. A datagram is a big-endian `u16` length, that many bytes
//! to be echoed, and optional padding.

use std::io;

const HEADER: usize = 2;
const MAX_DATAGRAM: usize = 1200;

pub struct Responder {
    buffer: [u8; MAX_DATAGRAM],
}

impl Default for Responder {
    fn default() -> Self {
        Self {
            buffer: [0; MAX_DATAGRAM],
        }
    }
}

impl Responder {
    /// Takes one datagram, from any peer, and returns the bytes to echo.
    /// `receive` works like `UdpSocket::recv`.
    pub fn answer(
        &mut self,
        receive: impl FnOnce(&mut [u8]) -> io::Result<usize>,
    ) -> io::Result<Option<&[u8]>> {
        let received = receive(&mut self.buffer)?;
        if received < HEADER {
            return Ok(None);
        }
        let length = usize::from(u16::from_be_bytes([self.buffer[0], self.buffer[1]]));
        if length > MAX_DATAGRAM - HEADER { // @sink
            return Ok(None);
        }
        Ok(Some(&self.buffer[HEADER..HEADER + length])) // @sink
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    fn ping(responder: &mut Responder, mut datagram: &[u8]) -> Option<Vec<u8>> {
        let reply = responder.answer(|buffer| datagram.read(buffer)).unwrap();
        reply.map(<[u8]>::to_vec)
    }

    #[test]
    fn echoes_without_padding() {
        let mut responder = Responder::default();
        assert_eq!(ping(&mut responder, b"\0\x02hi...").unwrap(), b"hi");
        assert_eq!(ping(&mut responder, b"\0\x01x").unwrap(), b"x");
    }

    #[test]
    fn drops_malformed_datagrams() {
        let mut responder = Responder::default();
        assert_eq!(ping(&mut responder, b"\0"), None);
        assert_eq!(ping(&mut responder, b"\xff\xffhi"), None);
    }
}
