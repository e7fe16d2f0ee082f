//! Keep-alive pings. A datagram is a big-endian `u16` length, that many bytes
//! to be echoed, and optional padding.

use std::io;

const HEADER: usize = 2;
const MAX_DATAGRAM: usize = 1200;

#[derive(Default)]
pub struct Responder;

impl Responder {
    /// Takes one datagram, from any peer, and returns the bytes to echo.
    /// `receive` works like `UdpSocket::recv`.
    pub fn answer(
        &mut self,
        receive: impl FnOnce(&mut [u8]) -> io::Result<usize>,
    ) -> io::Result<Option<Vec<u8>>> {
        let mut datagram = vec![0; MAX_DATAGRAM];
        let received = receive(&mut datagram)?;
        datagram.truncate(received);
        if received < HEADER {
            return Ok(None);
        }
        let length = usize::from(u16::from_be_bytes([datagram[0], datagram[1]]));
        Ok(datagram.get(HEADER..HEADER + length).map(<[u8]>::to_vec))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    fn ping(responder: &mut Responder, mut datagram: &[u8]) -> Option<Vec<u8>> {
        let reply = responder.answer(|buffer| datagram.read(buffer)).unwrap();
        reply
    }

    #[test]
    fn echoes_without_padding() {
        let mut responder = Responder::default();
        assert_eq!(ping(&mut responder, b"\0\x02hi...").unwrap(), b"hi");
    }
}
