//! Samples under `cargo test`.

use crate::support::Sandbox;

const ECHO: &str =
    "fn main() { proconio::input! { n: u8 } eprintln!(\"hm\"); println!(\"{}\", n + 1); }";

#[test]
fn each_sample_is_a_named_test_with_a_readable_failure() {
    let sandbox = Sandbox::tested_workspace();
    sandbox.add_problem("next", "", ECHO);
    sandbox.add_problem("unfinished", "", "fn main() {");
    let test = || sandbox.cargo(&["test", "-p", "next"]);
    test()
        .exits(0)
        .prints("next::no_samples_yet ... ignored")
        .prints("0 passed");

    sandbox.add_case("next", "1", "\u{FEFF}1\r\n", "2 \r\n\r\n");
    test().exits(0).prints("test next::1 ... ok");

    sandbox.add_case("next", "wrong", "41\n", "43\n");
    sandbox.add_case("next", "overflow", "255\n", "0\n");
    sandbox.write("problems/next/samples/alone.in", "7\n");
    (test().exits(101))
        .prints("  input:\n    41\n  expected:\n  > 1 | 43\n      |  ^\n  actual:\n  > 1 | 42\n      |  ^\n  stderr:\n    hm")
        .prints("attempt to add with overflow")
        .prints("alone.in: no expected output")
        .prints("1 passed; 3 failed");

    sandbox.write(
        "problems/next/Cargo.toml",
        sandbox
            .read("problems/next/Cargo.toml")
            .replace("problem]", "problem]\ncompare = 'words'"),
    );
    test()
        .exits(101)
        .prints("next::settings")
        .prints("expected lines, tokens or exact");
}

#[test]
fn a_hang_is_stopped() {
    let sandbox = Sandbox::tested_workspace();
    sandbox.add_problem(
        "hang",
        "time-limit = '1s'",
        "fn main() { loop { std::thread::park() } }",
    );
    sandbox.add_case("hang", "1", "", "");
    sandbox
        .cargo(&["test", "-p", "hang"])
        .exits(101)
        .prints("TLE on");
}

#[test]
fn a_slow_unoptimised_build_is_not_a_failure() {
    let sandbox = Sandbox::tested_workspace();
    sandbox.add_release_build();
    let solution = "fn main() { while cfg!(debug_assertions) { std::hint::spin_loop() } }";
    sandbox.add_problem("slow", "time-limit = '1s'", solution);
    sandbox.add_case("slow", "1", "", "");
    sandbox
        .cargo(&["test", "-p", "slow"])
        .exits(0)
        .prints("slow::1 ... ok");
}

#[test]
fn the_checker_is_built_even_under_a_filter() {
    let sandbox = Sandbox::tested_workspace();
    sandbox.add_problem("any", "", ECHO);
    sandbox.write("problems/any/samples/1.in", "1\n");
    sandbox.nimkit(&["template", "checker", "any"]).exits(0);
    sandbox
        .cargo(&["test", "-p", "any", "any::1"])
        .exits(101)
        .prints("expected the end, found 2");
    sandbox.write("problems/any/checker.rs", "fn main() {}");
    sandbox
        .cargo(&["test", "-p", "any", "any::1"])
        .exits(0)
        .prints("1 passed");
}
