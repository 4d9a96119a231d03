//! `nimkit serve`, as a client sees it. What the page does with the answers is tested in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread;

use serde_json::{Value, json};

use crate::support::Sandbox;

struct Served {
    child: Child,
    /// Such as `127.0.0.1:6465`.
    host: String,
}

impl Served {
    fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command(&["serve", "--port", "0", "--no-open"]);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let port = line
            .strip_prefix("http://127.0.0.1:")
            .unwrap()
            .strip_suffix('/')
            .unwrap();
        Self {
            child,
            host: format!("127.0.0.1:{port}"),
        }
    }

    /// Sends a request in whose `head` OURS stands for the server's own host.
    fn send(&self, head: &str, body: &str) -> TcpStream {
        let head = head.replace("OURS", &self.host).replace('\n', "\r\n");
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        // A refusal may come before all is sent.
        _ = write!(
            stream,
            "{head}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        stream
    }

    fn status(&self, head: &str, body: &str) -> u16 {
        let mut start = [0; "HTTP/1.1 200".len()];
        self.send(head, body).read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).parse().unwrap()
    }

    fn ask(&self, question: &Value) -> Value {
        let mut response = String::new();
        self.send(POST, &question.to_string())
            .read_to_string(&mut response)
            .unwrap();
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn play(&self, request: &Value) -> Value {
        self.ask(&json!({ "job": { "play": request } }))
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

const POST: &str = "POST /api HTTP/1.1\nHost: OURS\nContent-Type: application/json";
const CATALOGUE: &str = r#"{"quick":{"catalogue":{}}}"#;

#[test]
fn only_its_own_page_is_answered() {
    let sandbox = Sandbox::empty();
    let served = Served::start(&sandbox);
    let localhost = served.host.replace("127.0.0.1", "localhost");
    for host in ["OURS", &localhost] {
        let head = format!("{}\nOrigin: http://{host}", POST.replace("OURS", host));
        assert_eq!(served.status(&head, CATALOGUE), 200, "{head}");
    }
    for host in [
        "example.org",
        "localhost",
        "127.0.0.1:1",
        "OURS.example.org",
        "OURS\nHost: example.org",
    ] {
        assert_eq!(
            served.status(&format!("GET / HTTP/1.1\nHost: {host}"), ""),
            403,
            "{host}"
        );
    }
    assert_eq!(served.status("GET / HTTP/1.0", ""), 403);
    assert_eq!(
        served.status("GET http://example.org/ HTTP/1.1\nHost: OURS", ""),
        403
    );
    for origin in [
        "http://example.org",
        "null",
        "http://127.0.0.1:1",
        "https://OURS",
        "http://OURS.example.org",
    ] {
        assert_eq!(
            served.status(&format!("{POST}\nOrigin: {origin}"), CATALOGUE),
            403,
            "{origin}"
        );
    }
    assert_eq!(
        served.status(&POST.replace("application/json", "text/plain"), CATALOGUE),
        415
    );
    assert_eq!(served.status("GET /api HTTP/1.1\nHost: OURS", ""), 405);
}

#[test]
fn no_file_is_served_by_its_path() {
    let sandbox = Sandbox::workspace();
    sandbox.write("private.md", "# Private");
    let served = Served::start(&sandbox);
    assert_eq!(served.status("GET /main.js HTTP/1.1\nHost: OURS", ""), 200);
    for path in [
        "/Cargo.toml",
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/styles/../main.js",
        "/styles/",
    ] {
        assert_eq!(
            served.status(&format!("GET {path} HTTP/1.1\nHost: OURS"), ""),
            404,
            "{path}"
        );
    }
    for question in [
        json!({ "quick": { "manual": { "name": "../private" } } }),
        json!({ "quick": { "problem": { "id": "../problems/boj-4342", "hints": 0 } } }),
        json!({ "job": { "verdict": { "id": "--command=true" } } }),
        json!({ "job": { "table": { "game": "rules:boj-4342", "misere": false } } }),
    ] {
        assert!(served.ask(&question)["error"].is_string(), "{question}");
    }
    assert!(!sandbox.path("problems/boj-4342/rules.rs").exists());
}

#[test]
fn what_is_malformed_or_too_large_is_refused_with_the_reason() {
    let sandbox = Sandbox::empty();
    let served = Served::start(&sandbox);
    assert_eq!(served.status(POST, "{"), 400);
    assert_eq!(served.status(POST, &" ".repeat((64 << 10) + 1)), 413);
    for (request, reason) in [
        (json!({ "start": "" }), "name a game"),
        (json!({ "start": "nim 3 x" }), "expected a whole number"),
        (
            json!({ "start": "nim 3", "moves": ["take 4"] }),
            "has only 3",
        ),
        (json!({ "start": "domineering 9x9" }), "too large"),
    ] {
        let error = served.play(&request)["error"].to_string();
        assert!(error.contains(reason), "{error}");
    }
    let table = served
        .ask(&json!({ "job": { "table": { "game": "nim", "last": u64::MAX, "misere": false } } }));
    assert!(
        table["error"].to_string().contains("the limit is"),
        "{table}"
    );
    assert_eq!(
        served.play(&json!({ "start": "nim 1e18" }))["gestures"],
        Value::Null
    );
}

#[test]
fn a_taken_port_is_an_error() {
    let sandbox = Sandbox::empty();
    let served = Served::start(&sandbox);
    let port = served.host.rsplit(':').next().unwrap();
    let output = sandbox
        .command(&["serve", "--port", port, "--no-open"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("cannot open port {port}")));
}

#[test]
fn moves_are_valued_and_mistakes_found() {
    let sandbox = Sandbox::empty();
    let served = Served::start(&sandbox);
    let worths = |start: &str| {
        let view = served.play(&json!({ "start": start, "values": true }));
        let worths = view["gestures"]
            .as_array()
            .unwrap()
            .iter()
            .map(|gesture| &gesture["worth"]);
        let mut texts = Vec::from_iter(
            worths.map(|worth| format!("{} {}", worth["value"], worth["verdict"]).replace('"', "")),
        );
        texts.sort();
        texts
    };
    assert_eq!(worths("nim 1 2"), ["0 win", "1 loss", "2 loss"]);
    assert_eq!(worths("row_ends 3 9 1 2"), ["-5 loss", "7 win"]);
    assert_eq!(worths("scoring:1/2 2"), ["-1/2 loss", "5/2 win"]);
    assert_eq!(worths("domineering 2x2"), ["1 win", "1 win"]);

    let engine = json!({ "seat": 1, "fallible": false });
    let view = served.play(&json!({ "start": "nim 1 2", "moves": ["2 from 2"], "engine": engine }));
    assert_eq!(view["result"], "loss");
    assert_eq!(
        view["mistakes"],
        json!([{ "ply": 0, "missed": "win", "better": "take 1 from heap 2" }])
    );
}

#[test]
fn the_page_and_the_terminal_write_progress_at_once() {
    const EACH: usize = 12;
    let sandbox = Sandbox::workspace();
    let hints = "<details><summary>Hint</summary>More.</details>\n".repeat(3 * EACH);
    sandbox.write("problems/boj-4342/README.md", hints);
    sandbox.write(
        ".nimkit/progress.json",
        r#"{"version":1,"problems":{"gone":{"hints":1,"solved_at":7}}}"#,
    );
    let served = Served::start(&sandbox);
    thread::scope(|scope| {
        for topic in &course::TOPICS[..EACH] {
            scope.spawn(|| sandbox.nimkit(&["hint", "4342"]));
            scope.spawn(|| served.ask(&json!({ "quick": { "hint": { "id": "boj-4342" } } })));
            scope.spawn(|| {
                served.ask(&json!({ "quick": { "finish": { "topic": *topic, "finished": true } } }))
            });
        }
    });
    let read = |name| serde_json::from_str::<Value>(&sandbox.read(name)).unwrap();
    let problems = json!({ "boj-4342": { "hints": 2 * EACH, "solved_at": null }, "gone": { "hints": 1, "solved_at": 7 } });
    assert_eq!(
        read(".nimkit/progress.json"),
        json!({ "version": 1, "problems": problems })
    );
    assert_eq!(
        read(".nimkit/lessons.json")["finished"]
            .as_array()
            .unwrap()
            .len(),
        EACH
    );
}

#[cfg(target_os = "linux")]
#[test]
fn slow_work_blocks_nothing_and_ends_when_the_browser_leaves() {
    let sandbox = Sandbox::built_workspace();
    // The rules never end, and take no CPU time meanwhile.
    let rules = r#"fn main() {
        std::fs::write(r"PID", std::process::id().to_string() + "\n").unwrap();
        loop { std::thread::park(); }
    }"#;
    let pid_file = sandbox.path("pid");
    sandbox.write(
        "problems/boj-4342/rules.rs",
        rules.replace("PID", pid_file.to_str().unwrap()),
    );
    let served = Served::start(&sandbox);
    let wait_until = |what: &str, is_done: &dyn Fn() -> bool| {
        let mut pauses = (0..6000).map(|_| thread::sleep(std::time::Duration::from_millis(50)));
        assert!(pauses.any(|()| is_done()), "{what}");
    };
    let slow = served.send(
        POST,
        r#"{"job":{"table":{"game":"rules:boj-4342","misere":false}}}"#,
    );
    wait_until("the rules never ran", &|| {
        std::fs::read_to_string(&pid_file).is_ok_and(|pid| pid.ends_with('\n'))
    });
    let stat = format!("/proc/{}/stat", sandbox.read("pid").trim());
    let is_running = || std::fs::read_to_string(&stat).is_ok_and(|stat| !stat.contains(") Z "));

    assert_eq!(
        served.play(&json!({ "start": "nim 1 2", "why": true }))["why"]["value"],
        "3"
    );
    assert!(is_running());
    drop(slow);
    // Left alone, the rules would be stopped after 30 s of waiting.
    let left = std::time::Instant::now();
    wait_until("the rules still run", &|| !is_running());
    assert!(left.elapsed().as_secs() < 20);
}
