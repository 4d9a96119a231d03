//! What `bundle` and `submit` hold a solution to, beyond its passing here.

use crate::support::Sandbox;

fn sandbox(solution: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem("mine", "judge = 'boj'", solution);
    sandbox.add_case("mine", "1", "", "1\n");
    sandbox
}

#[test]
fn a_line_break_counts_twice_as_a_browser_sends_it() {
    let sandbox = sandbox("");
    let with_lines = |count| {
        sandbox.write(
            "problems/mine/main.rs",
            "// abc\n".repeat(count) + "fn main() {}",
        );
        sandbox.nimkit(&["bundle", "mine", "--judge", "codeforces", "--no-check"])
    };
    with_lines(8100).exits(0);
    with_lines(8200).exits(1).notes("two for each line break");
}

#[test]
fn the_bundle_sees_none_of_the_workspaces_files() {
    let sandbox =
        sandbox("fn main() { print!(\"{}\", std::fs::read_to_string(\"table.txt\").unwrap()); }");
    sandbox.write("table.txt", "1\n");
    sandbox
        .nimkit(&["bundle", "mine"])
        .exits(1)
        .notes("an empty folder");
}

#[test]
#[cfg(unix)]
fn a_limit_counts_only_if_somebody_stated_it() {
    let greedy = "fn main() { println!(\"{}\", std::hint::black_box(vec![1u8; 300 << 20])[0]); }";
    let sandbox = sandbox("");
    for (setting, code) in [
        ("", 0),
        ("memory-limit = '256MB' # assumed", 0),
        ("memory-limit = '256MB'", 1),
    ] {
        sandbox.add_problem("mine", &format!("judge = 'boj'\n{setting}"), greedy);
        let ran = sandbox.nimkit(&["bundle", "mine"]).exits(code);
        assert_eq!(ran.stderr.contains("only assumed"), code == 0);
    }
}

#[test]
fn the_debug_macro_prints_here_and_is_nothing_in_the_bundle() {
    let solution = "use snippets::debug;\nfn main() {\nlet (heaps, mut calls) = (vec![3, 4], 1);\n\
                    debug!(\"start\", heaps, { calls += 1; heaps.len() });\nprintln!(\"{calls}\"); }";
    let sandbox = sandbox(solution);
    sandbox.add_release_build();
    (sandbox.nimkit(&["run", "mine"]).exits(0).prints("2"))
        .notes("main.rs:4] start: heaps = [3, 4], { calls += 1; heaps.len() } = 2\n");
    let ran = sandbox
        .nimkit(&["bundle", "mine"])
        .exits(0)
        .notes("1 sample passed");
    assert!(
        !ran.stdout.contains("eprintln") && !ran.stderr.contains("warning"),
        "{}",
        ran.stderr
    );
}

#[test]
fn only_the_debug_output_that_would_run_draws_a_warning() {
    let lines = [
        ("macro_rules! used { () => { eprint!(\"a\") } }", true),
        ("macro_rules! unused { () => { eprint!(\"a\") } }", false),
        ("#[cfg(debug_assertions)] fn dump() { dbg!(1); }", false),
        ("fn main() { used!(); // dbg!(1)", false),
        ("println!(\"{}\", std::dbg!(1));", true),
        ("#[cfg(not(ONLINE_JUDGE))] eprintln!(\"a\");", false),
        ("if !cfg!(ONLINE_JUDGE) { eprintln!(\"a\") }", false),
        ("else { eprintln!(\"b\") } }", true),
    ];
    let sandbox = sandbox(&lines.map(|(line, _)| line).join("\n"));
    let ran = sandbox
        .nimkit(&["bundle", "mine", "--judge", "codeforces", "--no-check"])
        .exits(0);
    for (index, (line, is_warned)) in lines.into_iter().enumerate() {
        let place = format!("main.rs:{}:", index + 1);
        assert_eq!(
            ran.stderr.contains(&place),
            is_warned,
            "{line}\n{}",
            ran.stderr
        );
    }
}

#[test]
fn an_edition_that_fails_a_sample_is_given_up() {
    // As 2024 the clone is dropped before the `else`. No lint tells, since it is only an `Rc`.
    let solution = "use std::rc::Rc;\nfn main() { let shared = Rc::new(1);\n\
                    if let 0 = *shared.clone() {} else { print!(\"{}\", Rc::strong_count(&shared) - 1) }; }";
    let sandbox = sandbox(solution);
    sandbox.add_release_build();
    (sandbox
        .nimkit(&["submit", "mine", "--judge", "codeforces"])
        .exits(0))
    .notes("as 2024 the bundle fails case 1")
    .prints("edition: 2021");
}
