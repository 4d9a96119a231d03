//! `nimkit submit`, with shell scripts for the clipboard, the browser and the submit command.

#![cfg(unix)]

use std::fs;

use crate::support::{Ran, Sandbox};

const BUNDLE: &str = "target/submit/echo.rs";
const PAGE: &str = "https://www.acmicpc.net/submit/1000";
const RIGHT: &str = "fn main() { println!(\"1\"); }";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_problem(
        "echo",
        "url = \"https://www.acmicpc.net/problem/1000\"",
        RIGHT,
    );
    sandbox.write("copy.sh", "cat > copied");
    sandbox.write("record.sh", "printf '%s\\n' \"$@\" > recorded");
    sandbox
}

fn submit(sandbox: &Sandbox, flags: &[&str]) -> Ran {
    let mut command = sandbox.command(&[&["submit", "echo"], flags].concat());
    Ran::of(
        command
            .env("NIMKIT_CLIPBOARD", "sh copy.sh")
            .env("BROWSER", "sh record.sh"),
        "",
    )
}

/// What a mock wrote. A browser is not waited for long, so on a busy machine it may come late.
fn take(sandbox: &Sandbox, name: &str) -> String {
    let is_written = || fs::read(sandbox.path(name)).is_ok_and(|text| !text.is_empty());
    for _ in (0..300).take_while(|_| !is_written()) {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    let text = sandbox.read(name);
    fs::remove_file(sandbox.path(name)).unwrap();
    text
}

#[test]
fn only_a_solution_that_passes_is_handed_over_unless_forced() {
    let sandbox = sandbox();
    submit(&sandbox, &[])
        .exits(2)
        .notes("without --force: no cases");
    sandbox.add_case("echo", "1", "1\n", "2\n");
    submit(&sandbox, &[])
        .exits(1)
        .prints("WA")
        .notes("without --force");
    sandbox.write("problems/echo/main.rs", "fn main() {");
    submit(&sandbox, &["--force"])
        .exits(1)
        .notes("does not compile");
    // This one passes here, and fails with the flags of that judge.
    let two_faced = "fn main() { println!(\"{}\", 2 + cfg!(ONLINE_JUDGE) as u8); }";
    sandbox.write("problems/echo/main.rs", two_faced);
    submit(&sandbox, &["--judge", "codeforces"])
        .exits(1)
        .notes("the bundle fails");
    for made in ["copied", "recorded", BUNDLE] {
        assert!(!sandbox.path(made).exists(), "{made}");
    }

    for (solution, flags) in [
        (RIGHT, &["--force"][..]),
        ("fn main() { println!(\"2\"); }", &[]),
    ] {
        sandbox.write("problems/echo/main.rs", solution);
        submit(&sandbox, flags)
            .exits(0)
            .prints("(copied to the clipboard)")
            .prints("(opened)");
        assert!(sandbox.read(BUNDLE).contains(solution));
        assert_eq!(take(&sandbox, "copied"), sandbox.read(BUNDLE));
        assert_eq!(take(&sandbox, "recorded"), format!("{PAGE}\n"));
    }
}

#[test]
fn with_no_clipboard_or_browser_the_path_and_the_page_are_printed() {
    let sandbox = sandbox();
    sandbox.add_case("echo", "1", "1\n", "1\n");
    let mut command = sandbox.command(&["submit", "echo"]);
    Ran::of(
        command
            .env("NIMKIT_CLIPBOARD", "false")
            .env("BROWSER", "./missing"),
        "",
    )
    .exits(0)
    .prints(&format!("file: {BUNDLE} (not copied"))
    .prints(&format!("page: {PAGE} (not opened"));

    sandbox.add_problem("echo", "url = \"--version\"", RIGHT);
    submit(&sandbox, &[])
        .exits(0)
        .prints("not opened: the problem's `url` must start");
    assert!(!sandbox.path("recorded").exists());
}

#[test]
fn the_first_browser_of_a_list_that_works_gets_the_page() {
    let sandbox = sandbox();
    sandbox.add_case("echo", "1", "1\n", "1\n");
    for (browser, words) in [
        (
            "./missing::sh record.sh 'a:b':false",
            format!("a:b\n{PAGE}\n"),
        ),
        (
            "sh record.sh --url=%s last",
            format!("--url={PAGE}\nlast\n"),
        ),
    ] {
        let mut command = sandbox.command(&["submit", "echo"]);
        Ran::of(command.env("BROWSER", browser), "").prints("(opened)");
        assert_eq!(take(&sandbox, "recorded"), words);
    }
}

#[test]
fn the_users_command_gets_its_arguments_as_text() {
    let sandbox = sandbox();
    let url = "https://example.org/p/a b;$(touch hit){id}?lang=en";
    sandbox.add_problem("echo", &format!("url = {url:?}"), RIGHT);
    sandbox.add_case("echo", "1", "1\n", "1\n");
    let with = |words: &[&str]| {
        sandbox.write(
            "judges.toml",
            format!("[portable]\nsubmit-command = {words:?}"),
        );
        submit(&sandbox, &[])
    };
    with(&[
        "sh",
        "record.sh",
        "{url}",
        "-p={problem}",
        "{id}${X}{}",
        "{file}",
    ])
    .exits(0);
    let file = sandbox.path(BUNDLE).canonicalize().unwrap();
    let words = format!(
        "{url}\n-p=a b;$(touch hit){{id}}\necho${{X}}{{}}\n{}\n",
        file.display()
    );
    assert_eq!(take(&sandbox, "recorded"), words);
    assert!(!sandbox.path("hit").exists() && !sandbox.path("copied").exists());

    with(&["false", "{file}"])
        .exits(2)
        .notes(BUNDLE)
        .notes("false failed");
    with(&["sh", "record.sh"])
        .exits(2)
        .notes("must hold {file}");
    with(&["sh", "record.sh", "{file}", "{lang}"])
        .exits(2)
        .notes("{lang} is none of");
}
