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
        .prints("contradicts the moves from ")
        .prints("The least counterexample is 100000001:");
}

#[test]
fn the_manuals_proofs_are_as_it_shows() {
    let manual = std::fs::read_to_string(checkout().join("docs/proofs.md")).unwrap();
    let blocks = manual.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = blocks.filter_map(|block| block.split_once('\n')).collect();
    let [(_, rules), (_, proved), (_, own), (_, refuted), ..] = blocks[..] else {
        panic!("the manual no longer starts with rules, a function and what comes of each");
    };
    let sandbox = sandbox();
    let explore = |flags: &[&str]| sandbox.nimkit(&[&["explore", "game"], flags].concat());
    explore(&[]).exits(0);
    let mut source = sandbox.read(RULES);
    let [start, end] = ["fn rules", "fn main"].map(|item| source.find(item).unwrap());
    source.replace_range(start..end, rules);
    sandbox.write(RULES, &source);
    proved.lines().fold(explore(&[]).exits(0), Ran::prints);

    // As Notepad saves it.
    sandbox.write(
        RULES,
        format!("\u{feff}{source}{own}").replace('\n', "\r\n"),
    );
    refuted.lines().fold(explore(&[]).exits(1), Ran::prints);
    let json = explore(&["--json"]).exits(1).json();
    assert_eq!(json["proved"], false);
    assert_eq!(json["counterexample"][0], 1_000_000_001);

    let own = own.replace(" || n == 1_000_000_001", "");
    sandbox.write(RULES, format!("{source}{own}"));
    let json = explore(&["--json"]).exits(0).json();
    assert_eq!(
        (&json["proved"], &json["rust"]),
        (&true.into(), &own.as_str().into())
    );

    let source = source.replace("take <= n", "take <= n && n * n > 0");
    sandbox.write(RULES, format!("{source}{own}"));
    let line = source
        .lines()
        .position(|line| line.contains("n * n"))
        .unwrap()
        + 1;
    explore(&[])
        .exits(0)
        .prints(&format!("rules.rs:{line} multiplies two variables"));
}

#[test]
fn a_learned_automaton_is_right_at_contest_sizes() {
    let sandbox = sandbox();
    sandbox
        .nimkit(&["explore", "game", "--position", "pair"])
        .exits(0);
    let diagonal =
        "(1..=a.min(b)).for_each(|take| moves.to((a - take, b - take)));\nfor take in 1..=a";
    let wythoff = sandbox.read(RULES).replace(".min(3)", "");
    let wythoff = wythoff.replace("for take in 1..=a", diagonal);
    sandbox.write(RULES, wythoff.replace("Play::Normal,", "Play::Misere,"));
    let json = sandbox
        .nimkit(&["explore", "game", "--json"])
        .exits(0)
        .json();
    assert_eq!(json["proved"], true);
    let main = "fn main() {
        proconio::input! { n: usize, pairs: [(u64, u64); n] }
        pairs.into_iter().for_each(|(a, b)| println!(\"{}\", wins(a, b)));
    }";
    sandbox.write(
        "problems/game/main.rs",
        [json["rust"].as_str().unwrap(), main].concat(),
    );
    // Beyond the first few, the losses are those of normal play: (floor(n phi), floor(n phi) + n).
    let n = 3 * 10_u128.pow(17);
    let low = (n + (5 * n * n).isqrt()) / 2;
    let (high, near) = (low + n, low + n + 1);
    sandbox.write(
        "problems/game/samples/1.in",
        format!("5\n0 0\n2 2\n{low} {high}\n{high} {low}\n{low} {near}\n"),
    );
    sandbox.write(
        "problems/game/samples/1.out",
        "true\nfalse\nfalse\nfalse\ntrue\n",
    );
    sandbox.nimkit(&["test", "game"]).exits(0);
}
