//! `nimkit new`, `listen` and `import`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};
use std::{env, fs};

use judge::text;
use problem::Workspace;
use serde_json::{Value, json};

use crate::support::{Ran, Sandbox};

/// A listener that is stopped when dropped, should its test fail.
struct Listening(Child);

impl Drop for Listening {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Starts `nimkit listen` on a free port, and posts `payloads` as one click of the extension does.
fn click(sandbox: &Sandbox, payloads: &[Value]) -> Ran {
    let mut command = sandbox.command(&["listen", "--once", "--port", "0"]);
    let mut listener = Listening(
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut notes = BufReader::new(listener.0.stderr.take().unwrap());
    let mut stderr = String::new();
    while !stderr.contains("Listening on port ") {
        assert!(notes.read_line(&mut stderr).unwrap() > 0, "{stderr}");
    }
    let port = stderr
        .split_once("on port ")
        .unwrap()
        .1
        .split_once('.')
        .unwrap()
        .0;
    let address = (Ipv4Addr::LOCALHOST, port.parse().unwrap());
    for payload in payloads {
        let mut payload = payload.clone();
        payload["batch"] = json!({"id": "click", "size": payloads.len()});
        let (body, mut stream) = (payload.to_string(), TcpStream::connect(address).unwrap());
        let head =
            "POST / HTTP/1.1\r\nOrigin: chrome-extension://id\r\nContent-Type: application/json";
        write!(
            stream,
            "{head}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        let mut status = String::new();
        BufReader::new(stream).read_line(&mut status).unwrap();
        assert_eq!(status, "HTTP/1.1 200 OK\r\n", "{}", payload["name"]);
    }
    notes.read_to_string(&mut stderr).unwrap();
    let stdout = std::io::read_to_string(listener.0.stdout.take().unwrap()).unwrap();
    let code = listener.0.wait().unwrap().code();
    Ran {
        code,
        stdout,
        stderr,
    }
}

#[test]
fn a_contest_arrives_ready_to_test() {
    let sandbox = Sandbox::built_workspace();
    let task = |letter: &str, answer: &str| {
        json!({
            "name": format!("{letter} - Echo"),
            "url": format!("https://atcoder.jp/contests/abc999/tasks/abc999_{letter}"),
            "timeLimit": 3000, "memoryLimit": 1024, "tests": [{"input": "7\n", "output": answer}],
        })
    };
    click(&sandbox, &[task("a", "7\n"), task("b", "8\n")])
        .exits(0)
        .prints("atcoder-abc999-a (a - Echo; 3s, 1GB; 1 case)");
    sandbox.write("problems/boj-4342/main.rs", "fn main() { let half");
    sandbox.nimkit(&["test", "a"]).exits(0);
    sandbox
        .nimkit(&["test", "b"])
        .exits(1)
        .prints("atcoder-abc999-b: 0 of 1");

    sandbox.write("내 파일/1.in", "9\n");
    sandbox.write("내 파일/1.out", "9\n");
    sandbox
        .nimkit(&["import", "a", "내 파일"])
        .exits(0)
        .prints("abc999-a (1 case added");
    sandbox
        .nimkit(&["import", "a", "내 파일"])
        .exits(0)
        .prints("no cases added, 1 there");
    sandbox.nimkit(&["test", "a"]).exits(0).prints("2 of 2");
    sandbox
        .nimkit(&["import", "coder", "내 파일"])
        .exits(0)
        .prints("Made");
    sandbox.nimkit(&["new", "talk", "--interactive"]).exits(0);
    Ran::of(&mut sandbox.command(&["run", "talk"]), "5\n")
        .exits(0)
        .prints("5");
}

#[test]
fn each_template_reads_its_kind_of_input() {
    let sandbox = Sandbox::built_workspace();
    for (template, input, answer) in [
        ("count", "2\n5\n6\n", "5\n6\n"),
        ("eof", "5\n6\n\n", "5\n6\n"),
        ("case", "2\n5\n6\n", "Case #1: 5\nCase #2: 6\n"),
        ("files", "5\n", "5\n"),
    ] {
        sandbox.nimkit(&["new", template, "-t", template]).exits(0);
        sandbox.add_case(template, "1", input, answer);
        sandbox.nimkit(&["test", template]).exits(0);
    }
    let unknown = sandbox.nimkit(&["new", "sum", "-t", "cuont"]);
    unknown.exits(2).notes("the nearest: count");
}

#[test]
#[cfg(unix)]
fn a_contest_is_made_at_once_opened_and_archived() {
    let sandbox = Sandbox::workspace();
    sandbox.write("nimkit.toml", "\u{FEFF}editor = \"ls -d\"\r\n");
    let limits = ["--time-limit", "3s", "--memory-limit", "1GB"];
    let made = sandbox.nimkit(&[&["new", "abc350", "a-b"][..], &limits].concat());
    let made = made.exits(0).prints("atcoder-abc350-b (3s, 1GB; no cases)");
    made.prints("abc350-a/main.rs").prints("abc350-b/main.rs");
    let more = sandbox.nimkit(&["new", "abc350", "b", "c", "--no-edit"]);
    let more = more.exits(0).notes("abc350-b exists already");
    assert!(more.stdout.contains("abc350-c") && !more.stdout.contains("main.rs"));

    sandbox.nimkit(&["archive", "abc350"]).exits(0);
    let members = sandbox
        .cargo(&["metadata", "--no-deps", "--offline"])
        .exits(0);
    assert!(!members.stdout.contains("abc350"));
    let gone = sandbox.nimkit(&["test", "abc350-c"]).exits(2);
    gone.notes("nimkit archive --restore atcoder-abc350-c");
    sandbox.copy_from_checkout("problems/codeforces-15c");
    let letter = sandbox.nimkit(&["test", "c"]).exits(2);
    letter.notes("atcoder-abc350-c is archived");
    let back = sandbox.nimkit(&["archive", "--restore", "c"]).exits(0);
    back.prints("problems/atcoder-abc350-c");
}

#[test]
fn new_overwrites_nothing_and_uses_the_users_template() {
    let sandbox = Sandbox::workspace();
    sandbox.nimkit(&["new", "--write-template"]).exits(0);
    sandbox.write(
        "problems/_template/main.rs",
        "\u{FEFF}// {{url}}\r\nfn main() {}",
    );
    sandbox.nimkit(&["new", "--write-template"]).exits(2);
    sandbox.nimkit(&["new", "boj-1000"]).exits(0);
    let expected = "// https://www.acmicpc.net/problem/1000\nfn main() {}\n";
    assert_eq!(sandbox.read("problems/boj-1000/main.rs"), expected);
    sandbox.write("problems/boj-1000/main.rs", "my work");
    sandbox
        .nimkit(&["new", "BOJ-1000"])
        .exits(2)
        .notes("exists already");
    assert_eq!(sandbox.read("problems/boj-1000/main.rs"), "my work");
    sandbox
        .nimkit(&["new", "proconio"])
        .exits(2)
        .notes("a crate of that name");

    let manifest = sandbox.read("problems/_template/Cargo.toml");
    for (from, to) in [
        ("[package]", "[package"),
        ("\"2s\"", "\"soon\""),
        ("itertools.", "missing."),
    ] {
        sandbox.write("problems/_template/Cargo.toml", manifest.replace(from, to));
        sandbox.nimkit(&["new", "sum"]).exits(2).notes("_template");
        assert_eq!(fs::read_dir(sandbox.path("problems")).unwrap().count(), 3);
    }
}

#[test]
fn every_command_names_a_folder_that_stops_cargo() {
    let rejected = "[package]\nname = \"notes\"\n[dependencies]\nmissing.workspace = true";
    for (file, text) in [
        ("todo.txt", ""),
        ("Cargo.toml", "[package"),
        ("Cargo.toml", rejected),
    ] {
        let sandbox = Sandbox::workspace();
        sandbox.write(&format!("problems/notes/{file}"), text);
        sandbox.add_model("echo", "nim", 1);
        let named = |ran: Ran, code| ran.exits(code).notes("renaming it to _notes");
        for args in [
            &["new", "sum"][..],
            &["import", "sum", "problems/boj-4342/samples"],
            &["list"],
            &["practice", "echo"],
            &["hint", "echo"],
        ] {
            named(sandbox.nimkit(args), 0);
        }
        named(click(&sandbox, &[json!({"name": "A", "tests": []})]), 0);
        named(sandbox.nimkit(&["submit", "sum"]), 2);
        named(sandbox.nimkit(&["new", "notes"]), 2);
    }
}

#[test]
#[ignore = "needs Competitive Companion's own test payloads, in the folder NIMKIT_PAYLOADS"]
fn the_extensions_own_payloads() {
    let sandbox = Sandbox::built_workspace();
    let workspace = Workspace::around(&sandbox.path("")).unwrap();
    let files = fs::read_dir(env::var_os("NIMKIT_PAYLOADS").unwrap()).unwrap();
    let mut payloads = Vec::new();
    for path in files.map(|file| file.unwrap().path()) {
        if path.extension().is_some_and(|end| end == "json") {
            let batch = match serde_json::from_slice(&fs::read(path).unwrap()).unwrap() {
                Value::Array(contest) => contest,
                problem => vec![problem],
            };
            print!("{}", click(&sandbox, &batch).exits(0).stdout);
            payloads.extend(batch);
        }
    }
    assert!(!payloads.is_empty());

    let problems: Vec<_> = workspace
        .problems()
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    for payload in &payloads {
        let name = payload["name"].as_str().unwrap();
        let is_it = |problem: &&problem::Problem| {
            let title = problem.settings.title.as_deref().unwrap_or_default();
            title.split_whitespace().eq(name.split_whitespace())
        };
        let problem = problems.iter().find(is_it).expect(name);
        if let Some(limit) = payload["timeLimit"].as_u64() {
            assert_eq!(
                problem.settings.time_limit.0.as_millis(),
                limit.into(),
                "{name}"
            );
        }
        if let Some(limit) = payload["memoryLimit"].as_u64() {
            assert_eq!(problem.settings.memory_limit.0, limit << 20, "{name}");
        }
        let folder = if payload["interactive"] == true {
            "dialogues"
        } else {
            "samples"
        };
        for (test, number) in payload["tests"].as_array().unwrap().iter().zip(1..) {
            for (key, end) in [("input", "in"), ("output", "out")] {
                let saved =
                    sandbox.read(&format!("problems/{}/{folder}/{number}.{end}", problem.id));
                assert_eq!(
                    *saved.as_bytes(),
                    *text::clean(test[key].as_str().unwrap().as_bytes())
                );
            }
        }
    }
    sandbox.cargo(&["build", "--release", "--bins"]).exits(0);
}
