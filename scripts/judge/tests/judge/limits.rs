use std::process::{Command, Stdio};

use judge::{Bytes, Judge, Verdict::*};

use crate::support::{expect, run, with_time};

#[test]
fn a_difference_is_marked_below_the_input() {
    let report = run(
        &Judge::default(),
        "echo a; echo B wins; echo hm >&2",
        "5\n",
        Some("a\nB lost\n"),
    );
    let details = "  input:\n    5\n  expected:\n    1 | a\n  > 2 | B lost\n      |   ^\n  \
                   actual:\n    1 | a\n  > 2 | B wins\n      |   ^\n  stderr:\n    hm\n";
    assert_eq!(
        (report.reason.as_str(), report.details()),
        ("line 2 differs", details)
    );
}

#[test]
fn a_near_miss_is_named() {
    expect(
        &run(&Judge::default(), "echo ' 1'", "", Some("1")),
        WrongAnswer,
        "only whitespace",
    );
    expect(
        &run(&Judge::default(), "echo YES", "", Some("Yes")),
        WrongAnswer,
        "only letter case",
    );
    expect(
        &run(
            &Judge::default(),
            "echo 3.141592653589793",
            "",
            Some("3.14159265"),
        ),
        WrongAnswer,
        "--tolerance 1e-6",
    );
}

#[test]
fn output_cannot_command_the_terminal() {
    let report = run(&Judge::default(), r"printf '\033[2J\377'", "", Some("1"));
    expect(&report, WrongAnswer, r"\u{1b}[2J\xff");
}

#[test]
fn a_missing_expected_file_passes_nothing() {
    expect(
        &run(&Judge::default(), "true", "1\n", None),
        Broken,
        "no expected output",
    );
}

#[test]
fn text_on_stderr_does_not_fail_a_right_answer() {
    let report = run(
        &with_time("20s"),
        "head -c 40000000 /dev/zero >&2; cat",
        "1\n",
        Some("1\n"),
    );
    expect(&report, Accepted, "");
}

#[test]
fn input_arrives_as_a_judge_would_send_it() {
    expect(
        &run(
            &Judge::default(),
            "wc -c | tr -d ' '",
            "\u{FEFF}1\r\n2",
            Some("4"),
        ),
        Accepted,
        "",
    );
}

#[test]
fn input_need_not_be_read() {
    expect(
        &run(
            &Judge::default(),
            "echo 1",
            "1\n".repeat(1 << 20),
            Some("1"),
        ),
        Accepted,
        "",
    );
}

#[test]
fn a_crash_fails_a_right_answer() {
    expect(
        &run(&Judge::default(), "echo 1; exit 3", "", Some("1")),
        RuntimeError,
        "code 3",
    );
    expect(
        &run(&Judge::default(), "echo 1; kill -SEGV $$", "", Some("1")),
        RuntimeError,
        "SIGSEGV",
    );
}

#[test]
fn looping_and_sleeping_run_out_of_time() {
    let looped = run(&with_time("100ms"), "while :; do :; done", "", Some(""));
    expect(&looped, TimeLimit, "ran for more than 100ms");
    assert!(looped.usage.time.as_millis() >= 100);
    expect(
        &run(&with_time("1s"), "sleep 100", "", Some("")),
        TimeLimit,
        "slept or waited",
    );
}

#[test]
fn floods_and_greed_are_stopped() {
    let mut judge = with_time("20s");
    (judge.limits.output, judge.limits.memory) = (Bytes::mb(1), Bytes::mb(200));
    expect(
        &run(&judge, "yes", "", Some("")),
        OutputLimit,
        "more than 1MB",
    );
    let greedy = r#"exec awk 'BEGIN { s = "x"; for (i = 0; i < 29; i++) s = s s }'"#;
    expect(
        &run(&judge, greedy, "", Some("")),
        MemoryLimit,
        "more than 200MB",
    );
}

#[test]
fn the_stack_is_the_judges() {
    let mut judge = Judge::default();
    judge.limits.stack = Some(Bytes::mb(48));
    expect(&run(&judge, "ulimit -s", "", Some("49152")), Accepted, "");
}

#[test]
fn nothing_survives_a_run() {
    let mut scripts = vec![
        ("sleep 100 & echo $! >&2", WrongAnswer),
        ("sleep 100 & echo $! >&2; wait", TimeLimit),
    ];
    if cfg!(target_os = "linux") {
        scripts.push(("setsid sleep 100 & echo $! >&2; sleep 0.2", WrongAnswer));
    }
    for (script, verdict) in scripts {
        let report = run(&with_time("1s"), script, "", Some("1"));
        expect(&report, verdict, "stderr");
        let child = report.details().split_whitespace().last().unwrap();
        let probe = Command::new("sh")
            .args(["-c", "kill -0 $0", child])
            .stderr(Stdio::null())
            .status();
        assert!(
            child.parse::<u32>().is_ok() && !probe.unwrap().success(),
            "{script}"
        );
    }
}

#[test]
fn an_empty_file_is_named_as_a_likely_cause() {
    let judge = Judge::default();
    let crash = run(&judge, "read n || exit 3", "", Some("1"));
    expect(&crash, RuntimeError, "the input file is empty");
    let wrong = run(&judge, "echo 1", "1", Some(""));
    expect(&wrong, WrongAnswer, "the expected output file is empty");
    assert!(run(&judge, "true", "", Some("")).passed());
}
