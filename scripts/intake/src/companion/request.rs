//! One HTTP exchange: who may post, and how much.
//!
//! The small servers on crates.io bound neither a request's head nor its time, so this reads the
//! one kind of request that the extension sends.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use judge::Bytes;

use super::Delivery;

const LONGEST_HEAD: u64 = 64 << 10;
const LONGEST_BODY: Bytes = Bytes::mb(32);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const EXTENSIONS: [&str; 3] = ["chrome-extension", "moz-extension", "safari-web-extension"];

/// A request that was turned away. It displays as the reason.
#[derive(Debug)]
pub struct Refusal {
    status: &'static str,
    reason: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

fn refusal(status: &'static str, reason: impl fmt::Display) -> Refusal {
    let reason = reason.to_string();
    Refusal { status, reason }
}

fn malformed(reason: impl fmt::Display) -> Refusal {
    refusal("400 Bad Request", reason)
}

/// Answers the request on `stream`, and then reports it. A connection that says nothing, as a
/// browser opens in advance, is not reported.
pub(super) fn serve(mut stream: &TcpStream, report: impl FnOnce(Result<Delivery, Refusal>)) {
    let mut reader = BufReader::new(stream);
    _ = stream.set_read_timeout(Some(LONGEST_SILENCE));
    if !reader.fill_buf().is_ok_and(|start| !start.is_empty()) {
        return;
    }
    let outcome = read_body(&mut reader).and_then(|body| Delivery::parse(&body).map_err(malformed));
    let (status, text) = match &outcome {
        Ok(_) => ("200 OK", String::new()),
        Err(refusal) => (refusal.status, format!("{refusal}\n")),
    };
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
         Content-Length: {}\r\nConnection: close\r\n\r\n{text}",
        text.len()
    );
    _ = stream.write_all(response.as_bytes());
    _ = stream.shutdown(Shutdown::Write);
    report(outcome);
    // Closing with bytes unread would reset the connection, and the sender might miss the answer.
    _ = io::copy(&mut reader.take(2 * LONGEST_BODY.0), &mut io::sink());
}

fn read_body(reader: &mut BufReader<&TcpStream>) -> Result<Vec<u8>, Refusal> {
    let head = read_head(reader)?;
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).map_err(malformed)?;
    let header = |name: &str| {
        let mut headers = request.headers.iter();
        let found = headers.find(|header| header.name.eq_ignore_ascii_case(name))?;
        Some(String::from_utf8_lossy(found.value).to_ascii_lowercase())
    };

    // A page cannot hide or forge its origin, and one that points its own name here has that host.
    if let Some(origin) = header("origin").filter(|origin| !is_an_extension(origin)) {
        let reason = format!("it comes from the web page {origin:?}, not from an extension");
        return Err(refusal("403 Forbidden", reason));
    }
    if let Some(host) = header("host").filter(|host| !is_this_machine(host)) {
        let reason = format!("it is addressed to {host:?}, not to localhost");
        return Err(refusal("403 Forbidden", reason));
    }
    if request.method != Some("POST") {
        return Err(refusal("405 Method Not Allowed", "it is not a POST"));
    }
    if !header("content-type").is_some_and(|kind| kind.starts_with("application/json")) {
        let reason = "its Content-Type is not application/json";
        return Err(refusal("415 Unsupported Media Type", reason));
    }
    let length: u64 = header("content-length")
        .and_then(|length| length.trim().parse().ok())
        .ok_or_else(|| refusal("411 Length Required", "it has no Content-Length"))?;
    if length > LONGEST_BODY.0 {
        let reason = format!("it is larger than {LONGEST_BODY}");
        return Err(refusal("413 Content Too Large", reason));
    }

    if header("expect").is_some() {
        _ = reader.get_mut().write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
    }
    let mut body = Vec::new();
    _ = reader.take(length).read_to_end(&mut body);
    if (body.len() as u64) < length {
        return Err(malformed("its body was cut short"));
    }
    Ok(body)
}

fn read_head(reader: &mut impl BufRead) -> Result<Vec<u8>, Refusal> {
    let (mut head, mut reader) = (Vec::new(), reader.take(LONGEST_HEAD));
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if reader.read_until(b'\n', &mut head).unwrap_or(0) == 0 {
            return Err(malformed("its head is cut short, or is longer than 64KB"));
        }
    }
    Ok(head)
}

fn is_an_extension(origin: &str) -> bool {
    let scheme = origin.split_once("://").map(|(scheme, _)| scheme);
    scheme.is_some_and(|scheme| EXTENSIONS.contains(&scheme))
}

fn is_this_machine(host: &str) -> bool {
    ["localhost", "127.0.0.1", "[::1]"].iter().any(|name| {
        let port = host.strip_prefix(name);
        port.is_some_and(|port| port.is_empty() || port.starts_with(':'))
    })
}
