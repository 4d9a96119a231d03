//! `nimkit test --command`, which needs no workspace.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::support::Sandbox;

fn one_case(input: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("cases/1.in", input);
    sandbox.write("cases/1.out", answer);
    sandbox
}

fn command(sandbox: &Sandbox, program: &str, flags: &[&str]) -> Command {
    sandbox.command(&[&["test", "--dir", "cases", "--command", program], flags].concat())
}

#[test]
fn flags_set_the_rules() {
    let sandbox = one_case("YES  0.5001\n", "yes 0.5\n");
    let code = |flags: &[&str]| {
        command(&sandbox, "cat", flags)
            .output()
            .unwrap()
            .status
            .code()
            .unwrap()
    };
    let loose = ["--compare=tokens", "--ignore-case", "--tolerance=1e-3"];
    assert_eq!(code(&loose), 0);
    for left_out in 0..loose.len() {
        assert_eq!(
            code(&[&loose[..left_out], &loose[left_out + 1..]].concat()),
            1
        );
    }
    assert_eq!(code(&["--checker", "true"]), 0);
    assert_eq!(code(&["--checker", "true", "--protocol", "kattis"]), 2);
    assert_eq!(code(&["--interactor", "sh -c 'echo hi; read reply'"]), 0);
    assert_eq!(code(&["--checker", "true", "--memory-limit", "1KB"]), 1);
}

#[test]
fn what_cannot_be_judged_is_an_error() {
    let sandbox = one_case("", "");
    let test = |program, dir| {
        sandbox
            .nimkit(&["test", "--command", program, "--dir", dir])
            .exits(2)
    };
    test("./missing", "cases").notes("cannot start ./missing");
    test("cat | sort", "cases").notes("sh -c");
    test("cat", "nowhere").notes("no cases in nowhere");
    sandbox.write("cases/2.in", "");
    test("cat", "cases")
        .prints("FAIL  2")
        .notes("no expected output");
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let sandbox = one_case("1", "2");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&sandbox, "cat", &[])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    let sandbox = one_case("", "");
    let program = "sh -c 'sleep 100 & echo $$ $! > new; mv new pids; wait'";
    let mut nimkit = command(&sandbox, program, &["--time-limit", "60s"]);
    // SAFETY: `signal` is async-signal-safe. A test run in the background would ignore SIGINT.
    unsafe {
        nimkit.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut nimkit = nimkit.spawn().unwrap();
    while !sandbox.path("pids").exists() && nimkit.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    let pids = sandbox.read("pids");
    // SAFETY: the call touches no memory.
    let send = |pid, signal| unsafe { libc::kill(pid, signal) == 0 };
    assert!(send(nimkit.id() as i32, libc::SIGINT));
    assert_eq!(nimkit.wait().unwrap().signal(), Some(libc::SIGINT));
    for pid in pids.split_whitespace() {
        assert!(!send(pid.parse().unwrap(), 0), "{pid} survived");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn killing_nimkit_outright_leaves_nothing_either() {
    let sandbox = one_case("", "");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let children = "env -i sleep 100 & a=$!; setsid sleep 100 & echo $$ $a $! > new";
    let program = format!("sh -c '{children}; mv new pids; wait'");
    let flags = ["--time-limit", "60s", "--interactor", "sh -c cat"];
    let mut nimkit = command(&sandbox, &program, &flags);
    let mut nimkit = nimkit.env("TMPDIR", sandbox.path("tmp")).spawn().unwrap();
    let eventually = |holds: &dyn Fn() -> bool| {
        (0..3000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            holds()
        })
    };
    let is_tidy = || fs::read_dir(sandbox.path("tmp")).unwrap().count() == 0;
    let was_busy = eventually(&|| sandbox.path("pids").exists()) && !is_tidy();
    nimkit.kill().unwrap();
    nimkit.wait().unwrap();
    assert!(was_busy);
    for pid in sandbox.read("pids").split_whitespace() {
        // A process that has died has no executable, even before it is collected.
        let is_dead = || fs::read_link(format!("/proc/{pid}/exe")).is_err();
        assert!(eventually(&is_dead), "{pid} survived");
    }
    assert!(eventually(&is_tidy));
}

#[test]
fn watch_judges_again_after_a_save() {
    let sandbox = one_case("", "2");
    sandbox.write("solve.sh", "echo 1");
    let mut watch = command(&sandbox, "sh solve.sh", &["--watch", "--json"]);
    let mut nimkit = watch
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(nimkit.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let first = lines.next();
    sandbox.write("draft", "echo 2\n");
    fs::rename(sandbox.path("draft"), sandbox.path("solve.sh")).unwrap();
    let second = lines.next();
    nimkit.kill().unwrap();
    nimkit.wait().unwrap();
    assert!(first.unwrap().contains("\"WA\"") && second.unwrap().contains("\"AC\""));
}
