//! `nimkit bundle`

use std::path::Path;
use std::process::Command;

use crate::support::{Ran, Sandbox};

const PLUS_ONE: &str = "fn main() { proconio::input! { n: u32 } println!(\"{}\", n + 1); }\n";

/// Compiles `source` with a bare compiler in an empty folder, and runs it.
fn on_a_judge(source: &str, input: &str) -> String {
    let judge = Sandbox::empty();
    judge.write("main.rs", source);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "main.rs"]);
    Ran::of(rustc.current_dir(judge.path("")), "").exits(0);
    Ran::of(&mut Command::new(judge.path("main")), input)
        .exits(0)
        .stdout
}

fn minified(sandbox: &Sandbox, id: &str) -> String {
    let args = ["bundle", id, "--minify", "--no-check"];
    sandbox.nimkit(&args).exits(0).notes("not checked").stdout
}

#[test]
fn euclids_game_is_checked_small_and_right_up_to_the_limit() {
    let sandbox = Sandbox::workspace();
    let ran = (sandbox.nimkit(&["bundle", "4342", "--minify"]).exits(0))
        .notes("bundled for boj")
        .notes("passed");
    assert!(ran.stdout.len() <= 8500, "{} bytes", ran.stdout.len());

    // Neighbouring Fibonacci numbers are the closest to the golden ratio, on either side in turn.
    let cases = [
        (2_147_483_647, 1, "A"),
        (2_147_483_647, 2_147_483_647, "A"),
        (2_147_483_647, 2_147_483_646, "B"),
        (1_836_311_903, 1_134_903_170, "B"),
        (1_134_903_170, 701_408_733, "A"),
    ];
    let input: String = cases
        .iter()
        .map(|(a, b, _)| format!("{a} {b}\n{b} {a}\n"))
        .collect();
    let answers: String = cases
        .iter()
        .map(|(.., winner)| format!("{winner} wins\n").repeat(2))
        .collect();
    assert_eq!(on_a_judge(&ran.stdout, &(input + "0 0\n")), answers);
}

#[test]
fn euclids_game_alone_takes_a_kilobyte_and_a_half() {
    let sandbox = Sandbox::workspace();
    let solution = include_str!("../../../bench/solutions/euclid.rs");
    sandbox.add_problem("euclid", "", solution);
    let source = minified(&sandbox, "euclid");
    assert!(source.len() <= 1536, "{} bytes:\n{source}", source.len());
    assert_eq!(on_a_judge(&source, "25 7\n5 7\n0 0\n"), "A wins\nB wins\n");
}

#[test]
fn one_game_brings_no_other() {
    let sandbox = Sandbox::workspace();
    let games = std::fs::read_dir(sandbox.path("src/games")).unwrap();
    let stem = |entry: std::fs::DirEntry| {
        entry
            .path()
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned()
    };
    let games: Vec<_> = games.flatten().map(stem).collect();
    for (game, call) in [
        ("euclid", "outcome(5, 7)"),
        ("nim", "outcome([1, 2])"),
        ("wythoff", "outcome(3, 5)"),
        ("fibonacci_nim", "outcome(8, 7)"),
    ] {
        let solution = format!("fn main() {{ dbg!(snippets::games::{game}::{call}); }}");
        sandbox.add_problem("one", "", &solution);
        let source = minified(&sandbox, "one");
        let (_, rest) = source.split_once("mod games{").unwrap();
        let mut depth = 1;
        let inside = rest.split(|character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            depth == 0
        });
        let inside = inside.take(1).collect::<String>();
        let present: Vec<_> = games
            .iter()
            .filter(|name| inside.contains(&format!("mod {name}{{")))
            .collect();
        assert_eq!(present, [game], "{source}");
    }
}

#[test]
fn an_octal_game_leaves_room_for_a_solution_and_brings_no_threads() {
    let sandbox = Sandbox::workspace();
    let solution = r#"fn main() { snippets::games::octal::Octal::new("0.6").table(9); }"#;
    sandbox.add_problem("one", "", solution);
    let source = minified(&sandbox, "one");
    assert!(source.len() < 38 << 10, "{} bytes", source.len());
    assert!(!source.contains("thread"));
}

#[test]
fn a_new_snippet_needs_only_its_mod_line() {
    let sandbox = Sandbox::workspace();
    sandbox.write(
        "src/mine.rs",
        "pub fn twice(n: u32) -> u32 { n * 2 }\npub fn thrice(n: u32) -> u32 { n * 3 }\n",
    );
    sandbox.write("src/lib.rs", sandbox.read("src/lib.rs") + "pub mod mine;\n");
    sandbox.add_problem(
        "own",
        "",
        "fn main() { print!(\"{}\", snippets::mine::twice(21)); }",
    );
    let source = sandbox.nimkit(&["bundle", "own"]).exits(0).stdout;
    assert!(!source.contains("thrice"), "{source}");
    assert_eq!(on_a_judge(&source, ""), "42");
}

#[test]
fn atcoders_crates_stay_outside_and_the_check_still_runs() {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem(
        "next",
        "url = 'https://atcoder.jp/contests/dp/tasks/dp_k'",
        PLUS_ONE,
    );
    sandbox.add_case("next", "1", "1\n", "2\n");
    let ran = (sandbox.nimkit(&["bundle", "next"]).exits(0))
        .notes("bundled for atcoder")
        .notes("1 sample passed");
    assert!(ran.stdout.starts_with(PLUS_ONE) && !ran.stdout.contains("mod proconio"));
}

#[test]
fn a_failure_leaves_the_old_output_and_exits_with_1() {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem("next", "", "");
    sandbox.add_case("next", "1", "1\n", "3\n");
    let old = "// Bundled by nimkit 0.0.0\n";
    sandbox.write("out.rs", old);
    for (solution, complaint) in [
        ("fn main() {\n    let;\n}\n", "main.rs:2"),
        ("fn main() {\n\n    let _: u8 = \"\";\n}\n", "main.rs:3"),
        (
            "fn main() { println!(\"2\"); }",
            "the bundle fails a sample",
        ),
    ] {
        sandbox.write("problems/next/main.rs", solution);
        sandbox
            .nimkit(&["bundle", "next", "-o", "out.rs"])
            .exits(1)
            .notes(complaint);
        assert_eq!(sandbox.read("out.rs"), old);
    }
}

#[test]
fn the_output_replaces_a_bundle_but_none_of_the_users_work() {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem("next", "", "fn main() {}\n");
    sandbox.add_case("next", "1", "1\n", "");
    let bundle_to = |path| sandbox.nimkit(&["bundle", "next", "--no-check", "-o", path]);
    for path in [
        "problems/next/main.rs",
        "problems/next/samples/1.in",
        "problems/boj-4342/main.rs",
        "src/lib.rs",
        "Cargo.toml",
    ] {
        let before = sandbox.read(path);
        bundle_to(path).exits(2).notes("one of your own files");
        assert_eq!(sandbox.read(path), before);
    }
    for _ in 0..2 {
        bundle_to("problems/next/제출 1.rs").exits(0);
    }
    assert!(
        sandbox
            .read("problems/next/제출 1.rs")
            .starts_with("fn main() {}")
    );
}

#[test]
fn the_output_replaces_no_work_from_outside_a_workspace_either() {
    let (workspace, outside) = (Sandbox::workspace(), Sandbox::empty());
    outside.write(
        "Cargo.toml",
        "[package]\nname = 'theirs'\nedition = '2021'\n",
    );
    outside.write("src/main.rs", "fn main() {}");
    outside.write("notes.txt", b"\xb0\xa1");
    outside.write("empty.rs", "");
    workspace.add_problem("pasted", "", "fn main() {}\n// Bundled by nimkit 0.1.0\n");
    workspace.add_case("pasted", "1", "", "");
    let bundle_to = |path: &Path| {
        let mut command = outside.command(&["bundle", "--no-check", "--manifest-path", ".", "-o"]);
        Ran::of(command.arg(path), "")
    };
    for path in [
        workspace.path("problems/boj-4342/main.rs"),
        workspace.path("problems/pasted/main.rs"),
        workspace.path("problems/pasted/samples/1.out"),
        outside.path("notes.txt"),
    ] {
        let before = std::fs::read(&path).unwrap();
        bundle_to(&path).exits(2).notes("one of your own files");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
    bundle_to(&outside.path("empty.rs")).exits(0);
    outside.write(
        "saved.rs",
        outside.read("empty.rs").replace('\n', "\r\n") + "\r\n",
    );
    bundle_to(&outside.path("saved.rs")).exits(0);
}

#[test]
fn a_neighbours_bad_manifest_is_named() {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem("bad", "", "");
    let manifest = sandbox.read("problems/bad/Cargo.toml");
    for broken in [
        "[package".to_owned(),
        manifest.replace("name = \"bad\"\nedition", "name = \"a.b\"\nedition"),
    ] {
        sandbox.write("problems/bad/Cargo.toml", broken);
        sandbox.nimkit(&["bundle", "4342"]).exits(2).notes("_bad");
    }
}

#[test]
fn a_strangers_package_needs_no_workspace() {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "Cargo.toml",
        "[package]\nname = 'theirs'\nedition = '2021'\n",
    );
    sandbox.write("src/lib.rs", "pub const A: u8 = 1;\npub const B: u8 = 2;\n");
    sandbox.write("src/bin/a.rs", "fn main() { print!(\"{}\", theirs::A); }");
    sandbox.write("src/bin/b.rs", "fn main() { print!(\"{}\", theirs::B); }");
    let args = ["bundle", "--manifest-path", "Cargo.toml", "--bin", "b"];
    sandbox.nimkit(&args[..3]).exits(2).notes("--bin");
    assert_eq!(on_a_judge(&sandbox.nimkit(&args).exits(0).stdout, ""), "2");
}
