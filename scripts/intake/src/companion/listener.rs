//! Waiting for the extension on this machine's own addresses.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::{Delivery, Refusal, request};

/// The ports that the extension posts to, with no set-up.
pub const PORTS: [u16; 7] = [10043, 1327, 4244, 6174, 10042, 10045, 27121];

/// A port that is open on loopback, and on no other address.
#[derive(Debug)]
pub struct Listener {
    sockets: Vec<TcpListener>,
    port: u16,
}

impl Listener {
    /// Opens `port`, or for 0 any that is free, over IPv4 and, where there is one, IPv6.
    pub fn bind(port: u16) -> io::Result<Self> {
        let mut sockets = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port))?];
        let chosen = sockets[0].local_addr()?.port();
        match TcpListener::bind((Ipv6Addr::LOCALHOST, chosen)) {
            Ok(socket) => sockets.push(socket),
            // A browser may take `localhost` for either, so another program would get the problems.
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                return if port == 0 { Self::bind(0) } else { Err(error) };
            }
            Err(_) => {}
        }
        Ok(Self {
            sockets,
            port: chosen,
        })
    }

    /// The port that is open.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Each request, for ever. The extension waits only 500 ms and never retries, so each is
    /// answered on a thread of its own, however long the caller takes over the last.
    pub fn requests(self) -> impl Iterator<Item = Result<Delivery, Refusal>> {
        let (sender, receiver) = mpsc::channel();
        for socket in self.sockets {
            let sender = sender.clone();
            thread::spawn(move || accept(&socket, &sender));
        }
        receiver.into_iter()
    }
}

fn accept(socket: &TcpListener, sender: &Sender<Result<Delivery, Refusal>>) {
    for stream in socket.incoming() {
        let sender = sender.clone();
        let started = stream.and_then(|stream| {
            let serve = move || request::serve(&stream, |outcome| _ = sender.send(outcome));
            thread::Builder::new().spawn(serve)
        });
        if started.is_err() {
            // Out of files or threads, until silent connections time out.
            thread::sleep(Duration::from_millis(50));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_open_on_loopback_only() {
        let listener = super::Listener::bind(0).unwrap();
        for socket in &listener.sockets {
            let address = socket.local_addr().unwrap();
            assert!(address.ip().is_loopback() && address.port() == listener.port());
        }
    }
}
