use std::fs::{self, File};

use judge::{Bytes, Judge, Program, Verdict::*};

use crate::support::{PUPPET, expect, puppet, run, run_program, with_time};

#[test]
fn a_difference_is_marked_below_the_input() {
    let report = run(
        &Judge::default(),
        "say a; say B wins; warn hm",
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
        &run(&Judge::default(), "say ~1", "", Some("1")),
        WrongAnswer,
        "only whitespace",
    );
    expect(
        &run(&Judge::default(), "say YES", "", Some("Yes")),
        WrongAnswer,
        "only letter case",
    );
    expect(
        &run(
            &Judge::default(),
            "say 3.141592653589793",
            "",
            Some("3.14159265"),
        ),
        WrongAnswer,
        "--tolerance 1e-6",
    );
}

#[test]
fn output_cannot_command_the_terminal() {
    let report = run(&Judge::default(), "byte 27; byte 255", "", Some("1"));
    expect(&report, WrongAnswer, r"\u{1b}\xff");
}

#[test]
fn a_missing_expected_file_passes_nothing() {
    expect(
        &run(&Judge::default(), "", "1\n", None),
        Broken,
        "no expected output",
    );
}

#[test]
fn text_on_stderr_does_not_fail_a_right_answer() {
    let report = run(
        &with_time("20s"),
        "cat; into stderr; flood 20; sleep 0.05; flood 20",
        "1\n",
        Some("1\n"),
    );
    expect(&report, Accepted, "");
}

#[test]
fn input_arrives_as_a_judge_would_send_it() {
    expect(
        &run(&Judge::default(), "count", "\u{FEFF}1\r\n2", Some("4")),
        Accepted,
        "",
    );
}

#[test]
fn input_need_not_be_read() {
    expect(
        &run(&Judge::default(), "say 1", "1\n".repeat(1 << 20), Some("1")),
        Accepted,
        "",
    );
}

#[test]
fn a_crash_fails_a_right_answer() {
    expect(
        &run(&Judge::default(), "say 1; exit 3", "", Some("1")),
        RuntimeError,
        "code 3",
    );
    expect(
        &run(&Judge::default(), "say 1; crash", "", Some("1")),
        RuntimeError,
        if cfg!(windows) {
            "an access violation (0xC0000005)"
        } else {
            "SIGSEGV"
        },
    );
}

#[test]
fn looping_and_sleeping_run_out_of_time() {
    for script in ["spin", "child spin"] {
        let looped = run(&with_time("200ms"), script, "", Some(""));
        expect(&looped, TimeLimit, "ran for more than 200ms");
        assert!(looped.usage.time.as_millis() >= 200);
    }
    expect(
        &run(&with_time("1s"), "sleep 100", "", Some("")),
        TimeLimit,
        "slept or waited",
    );
}

#[test]
fn a_short_sleep_is_not_cpu_time() {
    let report = run(&with_time("300ms"), "sleep 0.5", "", Some(""));
    expect(&report, Accepted, "");
}

#[test]
fn the_peak_of_memory_is_reported() {
    let report = run(&Judge::default(), "hold 64; sleep 0.3", "", Some(""));
    let peak = report.usage.memory.unwrap();
    assert!((Bytes::mb(64)..Bytes::mb(100)).contains(&peak), "{peak}");
}

#[test]
fn floods_and_greed_are_stopped() {
    let mut judge = with_time("20s");
    (judge.limits.output, judge.limits.memory) = (Bytes::mb(1), Bytes::mb(200));
    expect(
        &run(&judge, "loop; flood 1", "", Some("")),
        OutputLimit,
        "more than 1MB",
    );
    for script in ["hold 512", "child hold 512"] {
        let report = run(&judge, script, "", Some(""));
        expect(&report, MemoryLimit, "more than 200MB");
    }
}

#[test]
fn the_stack_is_the_judges() {
    // A copy, since on Windows the file is changed, while other tests run theirs.
    let dir = tempfile::tempdir().unwrap();
    let copy = dir.path().join("copy.exe");
    let file = if cfg!(windows) {
        fs::copy(PUPPET, &copy).unwrap();
        copy.as_path()
    } else {
        PUPPET.as_ref()
    };
    let date = || file.metadata().unwrap().modified().unwrap();
    let built_at = date();
    for (stack, depth, fits) in [
        (Some(48), 46, true),
        (Some(48), 50, false),
        (None, 50, true),
        (Some(12), 14, false),
    ] {
        let mut judge = Judge::default();
        judge.limits.stack = stack.map(Bytes::mb);
        let solution = Program::built(file).with_args([format!("recurse {depth}; cat")]);
        let report = run_program(&judge, &solution, "1", Some("1"));
        assert_eq!(report.passed(), fits, "{depth} of {stack:?}");
        // Under Wine, a program that overflows its stack ends there, but with code 0.
        if !fits && cfg!(unix) {
            expect(&report, RuntimeError, "overflowed its stack");
        }
    }
    assert_eq!(date(), built_at);
}

#[test]
fn nothing_survives_a_run() {
    let mut scripts = vec![
        ("leave $1; say 1", Accepted),
        ("leave $1; sleep 100", TimeLimit),
    ];
    if cfg!(any(target_os = "linux", windows)) {
        scripts.push(("leave-apart $1; say 1", Accepted));
    }
    for (script, verdict) in scripts {
        let dir = tempfile::tempdir().unwrap();
        let lock = dir.path().join("lock");
        let solution = puppet(script).with_args([&lock]);
        let report = run_program(&with_time("1s"), &solution, "", Some("1"));
        expect(&report, verdict, "");
        File::open(lock).unwrap().try_lock().expect(script);
    }
}

#[test]
fn an_empty_file_is_named_as_a_likely_cause() {
    let judge = Judge::default();
    let crash = run(&judge, "read or exit 3", "", Some("1"));
    expect(&crash, RuntimeError, "the input file is empty");
    let wrong = run(&judge, "say 1", "1", Some(""));
    expect(&wrong, WrongAnswer, "the expected output file is empty");
    assert!(run(&judge, "", "", Some("")).passed());
}
