//! `nimkit test` and `nimkit run` on a problem.

use serde_json::json;

use crate::support::{Ran, Sandbox};

const NEXT: &str = "fn main() { proconio::input! { n: u8 } println!(\"{}\", n + 1); }";

#[test]
fn verdicts_and_exit_codes() {
    let sandbox = Sandbox::built_workspace();
    sandbox
        .nimkit(&["test", "4342"])
        .exits(0)
        .prints("AC    1 ")
        .prints("boj-4342: ");
    sandbox.add_problem("next", "", NEXT);
    sandbox
        .nimkit(&["test", "next"])
        .exits(2)
        .notes("no cases in");
    sandbox.add_case("next", "1", "1\n", "2\n");
    let mut inside = sandbox.command(&["test"]);
    Ran::of(
        inside.current_dir(sandbox.path("problems/next/samples")),
        "",
    )
    .exits(0)
    .prints("1 of 1 passed");
    sandbox.nimkit(&["test"]).exits(2).notes("which problem?");

    sandbox.add_case("next", "2", "2\n", "4\n");
    sandbox.add_case("next", "3", "255\n", "0\n");
    sandbox
        .nimkit(&["test", "next"])
        .exits(1)
        .prints("> 1 | 4")
        .prints("with overflow");
    let summary = sandbox.nimkit(&["test", "next", "--json"]).exits(1).json();
    let verdicts = [0, 1, 2].map(|case| summary["cases"][case]["verdict"].clone());
    assert_eq!(
        json!([summary["passed"], verdicts]),
        json!([false, ["AC", "WA", "RE"]])
    );
    assert!(summary["cases"][0]["time_ms"].is_u64());
    let [right, wrong, crashed] = [0, 1, 2].map(|case| summary["cases"][case]["details"].as_str());
    assert_eq!(right, None);
    assert!(wrong.unwrap().contains("actual:\n  > 1 | 3\n"), "{wrong:?}");
    assert!(crashed.unwrap().contains("with overflow"), "{crashed:?}");

    sandbox.write("problems/next/main.rs", "fn main() { oops }");
    let broken = sandbox
        .nimkit(&["test", "next", "--json"])
        .exits(1)
        .notes("main.rs:1:13");
    assert_eq!(broken.json()["cases"][0]["verdict"], "CE");
    assert!(!broken.stderr.contains('\x1b'));
    sandbox.nimkit(&["test", "4342"]).exits(0);
}

#[test]
fn a_folder_that_stops_cargo_is_named() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/notes/todo.txt", "");
    sandbox
        .nimkit(&["test", "4342"])
        .exits(2)
        .notes("notes has no Cargo.toml")
        .notes("_notes");
    sandbox.write(
        "problems/notes/Cargo.toml",
        "[package]\nname = 'notes'\nedition = '1999'\n",
    );
    sandbox
        .nimkit(&["test", "4342"])
        .exits(2)
        .notes("1999")
        .notes("_notes");
}

#[test]
#[cfg(target_os = "linux")]
fn deep_recursion_gets_the_judges_stack() {
    let sandbox = Sandbox::built_workspace();
    let solution = "fn depth(n: u32) -> u32 { if n == 0 { 0 } else { 1 + std::hint::black_box(depth(n - 1)) } }\n\
                    fn main() { println!(\"{}\", depth(1_000_000)); }";
    sandbox.add_problem("deep", "judge = 'codeforces'", solution);
    sandbox.add_case("deep", "1", "", "1000000");
    sandbox.nimkit(&["test", "deep"]).exits(0);
    sandbox.write("judges.toml", "codeforces.stack = '1MB'");
    sandbox
        .nimkit(&["test", "deep"])
        .exits(1)
        .prints("overflowed its stack");
}

#[test]
fn the_interactor_template_plays_and_is_rebuilt_after_an_edit() {
    let sandbox = Sandbox::built_workspace();
    let search = r#"fn main() {
        proconio::input_interactive! { limit: u64 }
        let (mut low, mut high) = (1, limit);
        loop {
            let middle = (low + high) / 2;
            println!("{middle}");
            proconio::input_interactive! { reply: char }
            match reply { '<' => high = middle - 1, '>' => low = middle + 1, _ => break }
        }
    }"#;
    sandbox.add_problem("search", "", search);
    sandbox.write("problems/search/samples/1.in", "100 37\n");
    sandbox
        .nimkit(&["template", "interactor", "search"])
        .exits(0);
    sandbox
        .nimkit(&["template", "interactor", "search"])
        .exits(2)
        .notes("exists already");
    sandbox.nimkit(&["test", "search"]).exits(0);
    Ran::of(&mut sandbox.command(&["run", "search"]), "9\n<\n=\n")
        .exits(0)
        .prints("5\n2\n");

    let path = "problems/search/interactor.rs";
    sandbox.write(path, sandbox.read(path).replace("limit.ilog2()", "1"));
    sandbox
        .nimkit(&["test", "search"])
        .exits(1)
        .prints("> 25")
        .prints("too many guesses");
    sandbox.write(path, "fn main() {");
    sandbox
        .nimkit(&["test", "search"])
        .exits(2)
        .notes("the interactor does not compile");
}

#[test]
fn run_prints_the_output_and_can_keep_the_case() {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_problem("next", "", NEXT);
    let run = |args: &[&str], input| Ran::of(&mut sandbox.command(args), input);
    assert_eq!(run(&["run", "next"], "4").exits(0).stdout, "5\n");
    assert!(!sandbox.path("problems/next/samples").exists());

    run(&["run", "next", "--save"], "\u{FEFF}6\r\n")
        .exits(0)
        .notes("own-1.in");
    assert_eq!(
        ["in", "out"].map(|end| sandbox.read(&format!("problems/next/samples/own-1.{end}"))),
        ["6\n", "7\n"]
    );
    run(&["run", "next", "--save"], "255")
        .exits(1)
        .notes("with overflow")
        .notes("Write its answer");
    assert!(!sandbox.path("problems/next/samples/own-2.out").exists());

    sandbox.write(
        "problems/next/main.rs",
        "fn main() { loop { std::hint::spin_loop() } }",
    );
    run(&["run", "next", "--time-limit", "100ms"], "")
        .exits(1)
        .notes("TLE");
}

#[test]
fn a_copied_folder_is_blamed_and_not_its_original() {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem("cses-9999", "", "fn main() {}");
    sandbox.add_case("cses-9999", "1", "", "");
    for file in ["Cargo.toml", "main.rs"] {
        let original = sandbox.read(&format!("problems/cses-9999/{file}"));
        sandbox.write(&format!("problems/cses-9999 copy/{file}"), original);
    }
    sandbox
        .nimkit(&["test", "cses-9999"])
        .exits(2)
        .notes("renaming it to _cses-9999 copy");
}
