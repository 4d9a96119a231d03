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
        (&["--position", "list"], "g(heaps) = xor(heaps) mod 4"),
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
    // How far the tests get depends on the machine.
    let is_fixed = |line: &&str| {
        !["It holds", "It also", "///"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let printed = output
        .lines()
        .filter(is_fixed)
        .fold(explore(&[]), Ran::prints)
        .stdout;
    let function = &printed[printed.find("///").unwrap()..];
    sandbox.write("problems/game/main.rs", [function, main].concat());
    // Play from (1, 2), from (2, 2) and from (1, 10^18) lasts exactly one move.
    sandbox.write("problems/game/samples/1.in", "2\n1 2\n2 2\n");
    sandbox.write("problems/game/samples/1.out", "Second\n");
    sandbox.write("problems/game/samples/2.in", "1\n1 1000000000000000000\n");
    sandbox.write("problems/game/samples/2.out", "First\n");
    sandbox.nimkit(&["test", "game"]).exits(0);
    let json = explore(&["--json"]).json();
    assert_eq!(
        (&json["found"], &json["outcomes_only"]),
        (&true.into(), &false.into())
    );
    assert!(
        json["rust"]
            .as_str()
            .unwrap()
            .contains("fn grundy(a: u64, b: u64)")
    );
}

#[test]
fn a_period_that_ends_beyond_the_table_is_refuted() {
    let sandbox = sandbox();
    sandbox.nimkit(&["explore", "game"]).exits(0);
    let amounts = "[1, 100_000_000].into_iter().filter(|&take| take <= n)";
    let rules = sandbox.read(RULES).replace("1..=n.min(3)", amounts);
    sandbox.write(RULES, rules.replace("Play::Normal,", "Play::Misere,"));
    sandbox
        .nimkit(&["explore", "game"])
        .exits(1)
        .prints("No formula found")
        .prints("contradicts the moves from ");
}
