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

#[test]
fn the_flags_are_those_of_libtest() {
    let sandbox = Sandbox::tested_workspace();
    sandbox.add_problem("next", "", ECHO);
    for name in ["a", "ab", "c"] {
        sandbox.add_case("next", name, "1\n", "2\n");
    }
    let test = |flags: &str| {
        let words = ["test", "-p", "next", "--"].into_iter();
        sandbox.cargo(&Vec::from_iter(words.chain(flags.split(' '))))
    };
    for (flags, printed) in [
        ("--no-capture", "---- next::c ----\n"),
        ("::ab ::c --nocapture --test-threads=1", "2 passed"),
        ("--exact next::a", "1 passed"),
        ("--skip ::ab --skip ::c -q", "running 1 test\n.\n"),
        ("--list ::a", "next::a: test\nnext::ab: test\n\n2 tests"),
        ("-Zunstable-options --format json", r#""passed":3"#),
    ] {
        test(flags).exits(0).prints(printed);
    }
    test("--loud").exits(101).notes("loud");
}

#[test]
fn a_large_set_of_cases_is_run_only_on_request() {
    let sandbox = Sandbox::tested_workspace();
    sandbox.add_problem("next", "", ECHO);
    for name in 1..=54 {
        sandbox.add_case("next", &name.to_string(), "1\n", "2\n");
    }
    let padded = "1".to_owned() + &" ".repeat(3 << 20);
    sandbox.add_case("next", "0-large", &padded, "wrong\n");
    (sandbox.cargo(&["test", "-p", "next"]).exits(0))
        .prints("ignored with 4 more")
        .prints("50 passed; 0 failed; 5 ignored");
    (sandbox.cargo(&["test", "-p", "next", "--", "--ignored"]))
        .exits(101)
        .prints("4 passed; 1 failed");
}

#[cfg(unix)]
#[test]
fn among_many_problems_only_a_failure_takes_more_than_a_line() {
    let sandbox = Sandbox::tested_workspace();
    for id in ["p1", "p2", "p3", "p4", "p5"] {
        sandbox.add_problem(id, "", "fn main() {}");
        sandbox.add_case(id, "1", "", if id == "p5" { "5" } else { "" });
    }
    let ran = sandbox.cargo(&["test", "-p", "p?"]).exits(101);
    let ran = ran.prints("s (p4)\n").prints("test p5::1 ... FAILED");
    assert!(!ran.stdout.contains("p4::1"), "{}", ran.stdout);
}
