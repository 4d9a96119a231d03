//! `nimkit test --case`, `--failed` and `--stderr`, and `nimkit debug`.

#![cfg(unix)]

use std::process::Command;

use crate::support::{Ran, Sandbox};

fn test(sandbox: &Sandbox, command: &str, flags: &[&str]) -> Ran {
    sandbox.nimkit(&[&["test", "--dir", "cases", "--command", command], flags].concat())
}

/// The answer to each is its input, except in `2` and `more/4`.
fn four_cases() -> Sandbox {
    let sandbox = Sandbox::empty();
    for (name, answer) in [("1", "1"), ("2", "x"), ("3", "3"), ("more/4", "x")] {
        sandbox.write(&format!("cases/{name}.in"), &name[name.len() - 1..]);
        sandbox.write(&format!("cases/{name}.out"), answer);
    }
    sandbox
}

fn judged(sandbox: &Sandbox, flags: &[&str]) -> Vec<String> {
    let json = test(sandbox, "cat", &[flags, &["--json"]].concat()).json();
    let cases = json["cases"].as_array().unwrap().iter();
    cases
        .map(|it| it["name"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_case_is_chosen_by_its_name_or_its_file() {
    let sandbox = four_cases();
    let flags = ["--case", "4", "--case", "./cases/3.in", "--case", "1.in"];
    assert_eq!(judged(&sandbox, &flags), ["1", "3", "more/4"]);
    test(&sandbox, "cat", &["--case", "1"])
        .exits(0)
        .notes("Only 1 of the 4 cases ran");
    test(&sandbox, "cat", &["--case", "9"])
        .exits(2)
        .notes("no case is named `9`; try 1, 2, 3, more/4");
}

#[test]
fn a_case_counts_as_failed_until_it_passes() {
    let sandbox = four_cases();
    assert_eq!(judged(&sandbox, &["--failed"]).len(), 4);
    assert_eq!(judged(&sandbox, &["--case", "1"]), ["1"]);
    sandbox.write("cases/2.out", "2");
    assert_eq!(judged(&sandbox, &["--failed"]), ["2", "more/4"]);
    sandbox.write("cases/more/4.out", "4");
    assert_eq!(judged(&sandbox, &["--failed"]), ["more/4"]);
    test(&sandbox, "cat", &["--failed"])
        .prints("4 of 4 passed")
        .notes("No case failed last time");
}

#[test]
fn stderr_of_a_passing_case_is_shown_on_request() {
    let (sandbox, talkative) = (four_cases(), "sh -c 'seq 1001 1040 >&2; cat'");
    let quiet = test(&sandbox, talkative, &["--case", "1"]).exits(0);
    assert!(!quiet.stdout.contains("stderr"));
    test(&sandbox, talkative, &["--case", "1", "--stderr"])
        .exits(0)
        .prints("stderr:\n    1001\n")
        .prints("1040\n");
}

#[test]
fn a_file_that_is_not_used_is_named() {
    let sandbox = four_cases();
    sandbox.write("cases/5.in.bak", "");
    test(&sandbox, "cat", &[]).notes("cases/5.in.bak is not used");
}

#[test]
fn the_debuggers_build_is_ready_to_run_on_the_case() {
    let sandbox = Sandbox::workspace();
    let manifest =
        "[package]\nname = 'echo'\nedition = '2021'\n[[bin]]\nname = 'echo'\npath = 'main.rs'";
    sandbox.write("problems/echo/Cargo.toml", manifest);
    sandbox.write("problems/echo/main.rs", "fn main() {\n    panic!();\n}");
    sandbox.add_case("echo", "1", "1\n", "");
    sandbox.add_case("echo", "2", "\u{FEFF}2\r\n", "");
    sandbox
        .nimkit(&["debug", "echo", "--case", "2"])
        .exits(0)
        .prints("program: target/debugger/echo\n")
        .prints("rust-gdb -ex 'set args < input.txt' ../../echo");
    assert_eq!(sandbox.read("target/debugger/.cases/echo/input.txt"), "2\n");
    // A backtrace has lines only where there is debug information.
    let mut program = Command::new(sandbox.path("target/debugger/echo"));
    Ran::of(program.env("RUST_BACKTRACE", "1"), "").notes("/problems/echo/main.rs:2");
}
