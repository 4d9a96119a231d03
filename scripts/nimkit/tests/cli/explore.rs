//! `nimkit explore`

use crate::support::{Ran, Sandbox, checkout};

const RULES: &str = "problems/game/rules.rs";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_problem("game", "", "fn main() {}");
    sandbox
}

#[test]
fn each_template_works_as_it_is() {
    let sandbox = sandbox();
    for (flags, formula) in [
        (&[][..], "g(n) = n mod 4"),
        (&["--sweep", "1..6"], "g(n, k) = n mod (k + 1)"),
        (
            &["--misere", "--sweep", "2..3"],
            "fn wins_k_3(n: u64) -> bool",
        ),
        (&["--cycles"], "Drawn positions: 8 "),
        (&["--scores"], "Leads"),
        (&["--position", "pair"], "g(a, b) = (a xor b) mod 4"),
        (
            &["--position", "list"],
            "g(a, b, c) = (a xor b xor c) mod 4",
        ),
    ] {
        _ = std::fs::remove_file(sandbox.path(RULES));
        sandbox
            .nimkit(&[&["explore", "game"], flags].concat())
            .exits(0)
            .notes("Wrote");
        sandbox
            .nimkit(&["explore", "game"])
            .exits(0)
            .prints("Losing positions: ")
            .prints(formula);
        let table = sandbox.nimkit(&["explore", "game", "--table"]).exits(0);
        Ran::of(&mut sandbox.command(&["plot"]), table.stdout).exits(0);
    }
    let manifest = sandbox.read("problems/game/Cargo.toml");
    assert_eq!(manifest.matches("path = \"rules.rs\"").count(), 1);
}

#[test]
fn faulty_rules_are_explained_and_never_overwritten() {
    let sandbox = sandbox();
    sandbox.nimkit(&["explore", "game"]).exits(0);
    let template = sandbox.read(RULES);
    for (from, to, said) in [
        ("n - take", "n - take + 1", "cycle through 1"),
        ("n.min(3)", "3", "overflow"),
        ("n - take", "m", "cannot find value"),
    ] {
        sandbox.write(RULES, template.replace(from, to));
        sandbox.nimkit(&["explore", "game"]).exits(1).notes(said);
    }
    sandbox.write(RULES, "fn main() {}");
    sandbox
        .nimkit(&["explore", "game"])
        .exits(2)
        .notes("printed no table");
    sandbox
        .nimkit(&["explore", "game", "--misere"])
        .exits(2)
        .notes("exists");
    assert_eq!(sandbox.read(RULES), "fn main() {}");
}

#[test]
fn the_manuals_walk_through_ends_in_a_solution_that_passes() {
    let manual = std::fs::read_to_string(checkout().join("docs/lab.md")).unwrap();
    let blocks = manual.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = blocks.filter_map(|block| block.split_once('\n')).collect();
    let [_, ("rust", rules), ("text", output), ("rust", main), ..] = blocks[..] else {
        panic!("the manual no longer starts with rules, their output and a `main`");
    };
    let sandbox = sandbox();
    let explore = |flags: &[&str]| {
        sandbox
            .nimkit(&[&["explore", "game"], flags].concat())
            .exits(0)
    };
    explore(&["--position", "pair"]);
    let mut source = sandbox.read(RULES);
    let [start, end] = ["fn rules", "fn main"].map(|item| source.find(item).unwrap());
    source.replace_range(start..end, rules);
    sandbox.write(RULES, source);
    let printed = output.lines().fold(explore(&[]), Ran::prints).stdout;
    let function = &printed[printed.find("///").unwrap()..];
    sandbox.write("problems/game/main.rs", [function, main].concat());
    let samples = checkout().join("problems/boj-16879/samples");
    sandbox
        .nimkit(&["test", "game", "--dir", samples.to_str().unwrap()])
        .exits(0);
}
