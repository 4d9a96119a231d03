//! The listener, over real connections to a port that the system chose.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpStream};

use intake::companion::Listener;

const BODY: &str = r#"{"name": "A", "url": "https://cses.fi/problemset/task/1", "tests": []}"#;

fn request(body: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nHost: localhost:1\r\nOrigin: moz-extension://id\r\n\
         Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn status_of(port: u16, request: &str) -> String {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response.split(' ').nth(1).unwrap().to_owned()
}

#[test]
fn only_a_whole_payload_from_an_extension_is_taken() {
    let listener = Listener::bind(0).unwrap();
    let (port, mut requests) = (listener.port(), listener.requests());
    let good = request(BODY);
    let with = |from, to: &str| good.replace(from, to);
    for (sent, status) in [
        (with("moz-extension://id", "https://example.org"), "403"),
        (with("moz-extension://id", "null"), "403"),
        (with("localhost:1", "localhost.example.org"), "403"),
        (with("POST", "OPTIONS"), "405"),
        (with("application/json", "text/plain"), "415"),
        (with("Content-Length", "Length"), "411"),
        (with("Length: ", "Length: 9000000"), "413"),
        (with("Length: ", "Length: 1"), "400"),
        (with("id", &"x".repeat(70_000)), "400"),
        (request("{\"name\": 1}"), "400"),
        (request(&format!("[{BODY}]")), "400"),
        (with("moz-", "chrome-"), "200"),
        (good.clone(), "200"),
    ] {
        assert_eq!(status_of(port, &sent), status, "{sent:.200}");
        assert_eq!(requests.next().unwrap().is_ok(), status == "200");
    }
}

#[test]
fn an_answer_waits_neither_for_saving_nor_for_a_stalled_sender() {
    let listener = Listener::bind(0).unwrap();
    let (port, requests) = (listener.port(), listener.requests());
    let mut stalled = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    stalled.write_all(b"POST").unwrap();
    for _ in 0..26 {
        assert_eq!(status_of(port, &request(BODY)), "200");
    }
    assert_eq!(
        requests
            .flatten()
            .take(26)
            .filter(|sent| sent.draft.id() == "cses-1")
            .count(),
        26
    );
}
