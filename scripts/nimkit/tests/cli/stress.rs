//! `nimkit stress` and `nimkit verify`.

use crate::support::Sandbox;

/// Nim, in the format of the templates. `+` in place of `^` makes it wrong.
fn nim(operator: char) -> String {
    format!(
        "fn main() {{ proconio::input! {{ heaps: [u64] }} let sum = heaps.iter().fold(0, |a, b| a {operator} b); \
         println!(\"{{}}\", if sum == 0 {{ \"Second\" }} else {{ \"First\" }}); }}"
    )
}

#[test]
fn the_templates_find_shrink_and_save_a_counterexample() {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_problem("nim", "", &nim('+'));
    sandbox.add_case("nim", "1", "1\n1\n", "First\n");
    let stress = || {
        sandbox.nimkit(&[
            "stress",
            "nim",
            "--seed",
            "5",
            "--runs",
            "60",
            "--brute-limit",
            "200ms",
        ])
    };
    stress().exits(2).notes("gen.rs").notes("brute.rs");
    let template = sandbox.read("problems/nim/brute.rs");
    sandbox.write("problems/nim/brute.rs", template.replace('\n', "\r\n"));
    stress()
        .exits(2)
        .prints("WA on `gen ")
        .notes("nothing was saved: brute.rs is still the template");
    for name in ["stress-1.in", "stress-1.out"] {
        assert!(!sandbox.path("problems/nim/samples").join(name).exists());
    }
    sandbox
        .nimkit(&["verify", "nim"])
        .exits(1)
        .prints("brute.rs is still the template");

    sandbox.write(
        "problems/nim/brute.rs",
        template.split_once('\n').unwrap().1,
    );
    stress()
        .exits(1)
        .prints("WA on `gen ")
        .prints("--seed 5")
        .prints("stress-1.in");
    let input = sandbox.read("problems/nim/samples/stress-1.in");
    assert!(
        input.starts_with("2\n") && input.len() == "2\n1 1\n".len(),
        "{input}"
    );
    assert_eq!(
        sandbox.read("problems/nim/samples/stress-1.out"),
        "Second\n"
    );
    sandbox.nimkit(&["test", "nim"]).exits(1);

    sandbox.write("problems/nim/main.rs", nim('^'));
    sandbox.write("problems/nim/brute.rs", template);
    stress()
        .exits(0)
        .prints("60 rounds passed")
        .notes("too slow at size");
    sandbox.write("problems/nim/brute.rs", "fn main() { panic!(\"oh no\") }");
    stress()
        .exits(2)
        .notes("the brute force exited with code 101")
        .notes("oh no");
    assert!(!sandbox.path("problems/nim/samples/stress-2.in").exists());
}

#[test]
fn verify_tries_the_largest_inputs_and_tabulates_every_problem() {
    let sandbox = Sandbox::built_workspace();
    std::fs::remove_dir_all(sandbox.path("problems/boj-4342")).unwrap();
    let square = |kind| {
        format!("fn main() {{ proconio::input! {{ n: {kind} }} println!(\"{{}}\", n * n); }}")
    };
    for id in ["plain", "square"] {
        sandbox.add_problem(id, "", &square("u32"));
        sandbox.add_case(id, "1", "3", "9");
    }
    let generator = "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()); }";
    sandbox.write("problems/square/gen.rs", generator);
    sandbox.write("problems/square/brute.rs", square("u64"));
    let all = sandbox
        .nimkit(&["verify", "--all"])
        .exits(0)
        .prints("rounds to size")
        .prints("% of 2s")
        .prints("2 of 2 passed");
    let row = all
        .stdout
        .lines()
        .find(|line| line.starts_with("plain"))
        .unwrap();
    assert_eq!(
        row.split_whitespace().take(6).collect::<Vec<_>>(),
        ["plain", "AC", "1", "case", "skipped", "skipped"]
    );

    std::fs::remove_file(sandbox.path("problems/square/brute.rs")).unwrap();
    sandbox.write("problems/square/main.rs", square("u8"));
    sandbox
        .nimkit(&["verify", "square"])
        .exits(1)
        .prints("RE on `gen 1 100`");

    sandbox.write("problems/plain/main.rs", "fn main() {");
    sandbox.add_problem("typo", "time = '1s'", "fn main() {}");
    sandbox
        .nimkit(&["verify", "--all"])
        .exits(2)
        .prints("CE")
        .prints("unknown field")
        .prints("0 of 3 passed");
}

#[test]
#[cfg(target_os = "linux")]
fn verify_can_demand_a_margin_of_time() {
    let sandbox = Sandbox::built_workspace();
    // Burns 5 ticks of CPU time, however busy the machine is.
    let solution = r#"fn main() {
        let ticks = || std::fs::read_to_string("/proc/self/stat").unwrap().split(' ').skip(13).take(2).map(|n| n.parse::<u64>().unwrap()).sum::<u64>();
        while ticks() < 5 {}
    }"#;
    sandbox.add_problem("busy", "", solution);
    sandbox.add_case("busy", "1", "", "");
    sandbox.write("problems/busy/gen.rs", "fn main() { println!() }");
    sandbox.nimkit(&["verify", "busy"]).exits(0);
    sandbox
        .nimkit(&["verify", "busy", "--time-percent", "1"])
        .exits(1)
        .prints("more than 20ms");
}
