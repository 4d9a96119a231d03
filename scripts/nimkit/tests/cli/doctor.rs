//! Choosing and installing a judge's compiler, with a shell script for rustup.

#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;
use std::net::TcpListener;
use std::os::fd::FromRawFd;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::ptr::null_mut;

use crate::support::{Ran, Sandbox};

/// Each folder in `toolchains/` is a toolchain, whose compiler is the real one under another version.
const RUSTUP: &str = r#"#!/bin/sh
home=$(dirname "$0")/..
case $2 in
list)
    for folder in "$home"/toolchains/*; do
        [ ! -d "$folder" ] || echo "$(basename "$folder") (active, default) $folder"
    done ;;
install)
    echo "$3" >>"$home/installs"
    [ ! -e "$home/offline" ] || exit 1
    sh "$home/link.sh" "$3-host" "$3.0" ;;
esac
"#;
const LINK: &str = r#"bin=$(dirname "$0")/toolchains/$1/bin
mkdir -p "$bin"
printf '#!/bin/sh\n[ "$1" != --version ] || exec echo rustc %s\n%s\nexec rustc "$@"\n' "$2" "$3" >"$bin/rustc"
chmod +x "$bin/rustc"
"#;
const REJECT: &str = r#"echo '{"message":"no","code":{"code":"E0658"},"level":"error","spans":[],"children":[]}' >&2; exit 1"#;

struct Machine(Sandbox);

impl Machine {
    fn new(sandbox: Sandbox) -> Self {
        sandbox.write("bin/rustup", RUSTUP);
        fs::set_permissions(
            sandbox.path("bin/rustup"),
            fs::Permissions::from_mode(0o755),
        )
        .unwrap();
        sandbox.write("link.sh", LINK);
        sandbox.write("installs", "");
        Self(sandbox)
    }

    fn with_solution(sandbox: Sandbox, body: &str) -> Self {
        sandbox.add_problem(
            "mine",
            "judge = 'boj'",
            &format!("fn main() {{\nprint!(\"{{}}\", {body}); }}"),
        );
        sandbox.add_case("mine", "1", "", "3");
        Self::new(sandbox)
    }

    /// Adds a toolchain whose compiler first runs the shell's `command`.
    fn link(&self, name: &str, version: &str, command: &str) {
        let mut link = Command::new("sh");
        Ran::of(
            link.arg(self.0.path("link.sh"))
                .args([name, version, command]),
            "",
        )
        .exits(0);
    }

    fn command(&self, args: &[&str]) -> Command {
        let usual = std::env::var_os("PATH").unwrap();
        let folders = [self.0.path("bin")]
            .into_iter()
            .chain(std::env::split_paths(&usual));
        let mut command = self.0.command(args);
        command.env("PATH", std::env::join_paths(folders).unwrap());
        command
    }

    fn nimkit(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args), "")
    }

    fn doctor(&self, args: &[&str]) -> Ran {
        self.nimkit(&[&["doctor", "--port", "0"], args].concat())
    }

    /// Runs `submit` on a terminal on which `answer` has been typed.
    fn submit_on_a_terminal(&self, answer: &str) {
        let (mut keyboard, mut terminal) = (0, 0);
        // SAFETY: the pointers are valid or null, and each new descriptor gets one owner.
        let [mut keyboard, terminal] = unsafe {
            let opened = libc::openpty(
                &mut keyboard,
                &mut terminal,
                null_mut(),
                null_mut(),
                null_mut(),
            );
            assert_eq!(opened, 0);
            [keyboard, terminal].map(|descriptor| File::from_raw_fd(descriptor))
        };
        keyboard.write_all(answer.as_bytes()).unwrap();
        let mut screen = keyboard.try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
        let mut submit = self.command(&["submit", "mine"]);
        submit.stdin(terminal.try_clone().unwrap()).stderr(terminal);
        assert!(submit.output().unwrap().status.success());
    }
}

#[track_caller]
fn assert_ends(ran: Ran, start: &str) {
    let stderr = ran.exits(0).stderr;
    assert!(
        stderr.lines().last().unwrap().starts_with(start),
        "{stderr}"
    );
}

/// The state in the doctor's row for `subject`.
fn is_ready(ran: &Ran, subject: &str) -> bool {
    let row = ran.stdout.lines().find(|row| row.contains(subject));
    !row.expect(&ran.stdout).contains("not ready")
}

#[test]
fn the_closest_compiler_checks_the_bundle_whatever_its_name() {
    let machine = Machine::with_solution(Sandbox::workspace(), "3");
    let bundle = || machine.nimkit(&["bundle", "mine"]);
    machine.link("1.73-in-name-only", "1.74.0", "");
    machine.link("nightly", "1.73.0-nightly", "");
    assert_ends(bundle(), "checked only by nimkit's version check");
    machine.link("a", "1.70.0", "");
    machine.link("b", "1.72.1", "");
    assert_ends(
        bundle(),
        "checked by Rust 1.72, which is older than boj's Rust 1.73",
    );
    machine.link("club", "1.73.0", "");
    assert_ends(bundle(), "checked by boj's own compiler");
    assert_eq!(machine.0.read("installs"), "");
}

#[test]
fn only_the_judges_own_release_may_blame_the_user() {
    let machine = Machine::with_solution(Sandbox::workspace(), "9u8.isqrt()");
    let bundle = |judge| machine.nimkit(&["bundle", "mine", "--judge", judge]);
    machine.link("old", "1.72.0", REJECT);
    assert_ends(bundle("kattis"), "checked only by nimkit's version check");
    let refused = bundle("boj")
        .exits(1)
        .notes("`u8::isqrt` needs Rust 1.84")
        .notes("mine/main.rs:2:18");
    assert_eq!(refused.stdout, "");
    machine.link("own", "1.85.0", REJECT);
    bundle("kattis").exits(1).notes("rustc 1.85.0 rejects");
    machine.link("own", "1.85.0", "echo no linker >&2; exit 1");
    bundle("kattis")
        .exits(0)
        .notes("Rust 1.85 is installed, but could not be used");
}

#[test]
fn a_version_check_that_cannot_run_says_so() {
    let machine = Machine::with_solution(Sandbox::workspace(), "3");
    machine.link(
        "future",
        "1.200.0",
        r#"case "$*" in *unpretty*) exit 0 ;; esac"#,
    );
    let ran = machine.nimkit(&["bundle", "mine", "--rustc", "toolchains/future/bin/rustc"]);
    assert_ends(ran, "NOT checked for code that is too new");
}

#[test]
fn the_doctor_installs_only_what_it_is_asked_to() {
    let machine = Machine::new(Sandbox::empty());
    let ran = machine
        .doctor(&[])
        .exits(0)
        .prints("`nimkit doctor --fix boj`");
    assert!(
        !is_ready(&ran, "Rust 1.73") && !is_ready(&ran, "clipboard") && is_ready(&ran, "port for")
    );
    machine
        .doctor(&["--fix", "boj", "bog"])
        .exits(2)
        .notes("bog");
    assert_eq!(machine.0.read("installs"), "");

    for _ in 0..2 {
        let ran = machine
            .doctor(&["--fix", "boj", "portable", "CSES"])
            .exits(0);
        assert!(is_ready(&ran, "Rust 1.73 for boj, portable") && is_ready(&ran, "Rust 1.75"));
        assert_eq!(machine.0.read("installs"), "1.73\n1.75\n");
    }
    machine.0.write("offline", "");
    let ran = machine
        .doctor(&["--fix", "kattis"])
        .exits(2)
        .notes("could not install Rust 1.85");
    ran.prints("Rust 1.75 stands in");
}

#[test]
fn the_doctor_sees_a_clipboard_and_a_taken_port() {
    let machine = Machine::new(Sandbox::empty());
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut doctor = machine.command(&[
        "doctor",
        "--port",
        &taken.local_addr().unwrap().port().to_string(),
    ]);
    let ran = Ran::of(
        doctor.envs([("NIMKIT_CLIPBOARD", "touch copied"), ("BROWSER", "missing")]),
        "",
    );
    assert!(
        is_ready(&ran, "clipboard") && !is_ready(&ran, "browser") && !is_ready(&ran, "port for")
    );
    assert!(!machine.0.path("copied").exists());
}

#[test]
fn a_build_is_cold_after_an_edit_to_the_library_until_it_is_fixed() {
    let machine = Machine::new(Sandbox::tested_workspace());
    machine.0.add_release_build();
    let states = |args| {
        let ran = machine.doctor(args).exits(0);
        ["`nimkit test`", "`cargo test`"].map(|build| is_ready(&ran, build))
    };
    machine.0.write("src/lib.rs", "");
    machine.0.write("problems/boj-4342/main.rs", "fn main() {");
    assert_eq!(states(&["boj"]), [false; 2]);
    assert_eq!(states(&["--fix", "boj"]), [true; 2]);
}

#[test]
fn submit_offers_the_compiler_once_and_only_on_a_terminal() {
    let machine = Machine::with_solution(Sandbox::built_workspace(), "3");
    Ran::of(&mut machine.command(&["submit", "mine"]), "y\n").exits(0);
    machine.submit_on_a_terminal("\n");
    machine.submit_on_a_terminal("y\n");
    assert_eq!(machine.0.read("installs"), "");
    fs::remove_dir_all(machine.0.path(".nimkit")).unwrap();
    machine.submit_on_a_terminal("y\n");
    assert_eq!(machine.0.read("installs"), "1.73\n");
}
