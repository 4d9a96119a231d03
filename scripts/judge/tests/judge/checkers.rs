use judge::{Judge, Protocol, Verdict::*};

use crate::support::{expect, puppet, run};

fn checked(protocol: Protocol, checker: &str) -> Judge {
    Judge {
        checker: Some(puppet(checker)),
        protocol,
        ..Judge::default()
    }
}

#[test]
fn a_testlib_checker_gets_input_output_and_answer() {
    let judge = checked(Protocol::Testlib, "warn <$1 <$2 <$3; exit 1");
    expect(
        &run(&judge, "say b", "a\r\n", Some("\u{FEFF}c")),
        WrongAnswer,
        "a b c\n",
    );
    expect(&run(&judge, "say b", "a\n", None), WrongAnswer, "a b\n");
}

#[test]
fn a_kattis_validator_reads_the_output_and_leaves_feedback() {
    let judge = checked(
        Protocol::Kattis,
        "read; into $3judgemessage.txt; say <$1 $line <$2; exit 43",
    );
    expect(
        &run(&judge, "say b", "a\n", Some("c\n")),
        WrongAnswer,
        "a b c\n",
    );
}

#[test]
fn exit_codes_mean_what_the_protocol_says() {
    let testlib = [
        (0, Accepted),
        (1, WrongAnswer),
        (2, WrongAnswer),
        (3, Broken),
        (42, Broken),
    ];
    let kattis = [(42, Accepted), (43, WrongAnswer), (0, Broken), (1, Broken)];
    for (protocol, codes) in [
        (Protocol::Testlib, &testlib[..]),
        (Protocol::Kattis, &kattis),
    ] {
        for &(code, verdict) in codes {
            expect(
                &run(&checked(protocol, &format!("exit {code}")), "", "", None),
                verdict,
                "",
            );
        }
    }
}

#[test]
fn a_checker_cannot_excuse_a_crash() {
    expect(
        &run(&checked(Protocol::Testlib, ""), "exit 1", "", None),
        RuntimeError,
        "code 1",
    );
}

#[test]
fn points_are_read_as_each_protocol_gives_them() {
    for (protocol, checker, points) in [
        (
            Protocol::Testlib,
            "warn points 12.5 fair; exit 7",
            Some(12.5),
        ),
        (Protocol::Testlib, "warn points 3", None),
        (
            Protocol::Kattis,
            "into $3score.txt; say 40; exit 42",
            Some(40.0),
        ),
    ] {
        let report = run(&checked(protocol, checker), "", "", None);
        assert_eq!((report.verdict, report.points), (Accepted, points));
    }
    let speechless = checked(Protocol::Testlib, "exit 7");
    expect(&run(&speechless, "", "", None), Broken, "points 12.5");
}

#[test]
fn placeholders_say_where_the_files_go() {
    let script = "warn $# <$1 $2 $3; exit 1";
    let judge = Judge {
        checker: Some(puppet(script).with_args(["{answer}", "<{input}", "strict"])),
        ..Judge::default()
    };
    expect(
        &run(&judge, "", "a", Some("c")),
        WrongAnswer,
        "3 c a strict",
    );
}

#[test]
fn a_script_that_crashes_gives_no_verdict_unless_it_asserts() {
    let dying_of = |error: &str| {
        let script =
            format!(r#"warn Traceback:; warn ~~File "c.py"; warn ~~~~x; warn {error}; exit 1"#);
        run(&checked(Protocol::Testlib, &script), "", "", None)
    };
    expect(&dying_of("NameError: x"), Broken, "crashed with NameError");
    expect(&dying_of("AssertionError"), WrongAnswer, "rejected");
}
