use judge::{Judge, Protocol, Verdict::*};

use crate::support::{expect, run, sh};

fn checked(protocol: Protocol, checker: &str) -> Judge {
    Judge {
        checker: Some(sh(checker)),
        protocol,
        ..Judge::default()
    }
}

#[test]
fn a_testlib_checker_gets_input_output_and_answer() {
    let judge = checked(
        Protocol::Testlib,
        r#"echo $(cat "$1" "$2" "$3") >&2; exit 1"#,
    );
    expect(
        &run(&judge, "echo b", "a\r\n", Some("\u{FEFF}c")),
        WrongAnswer,
        "a b c\n",
    );
    expect(&run(&judge, "echo b", "a\n", None), WrongAnswer, "a b\n");
}

#[test]
fn a_kattis_validator_reads_the_output_and_leaves_feedback() {
    let judge = checked(
        Protocol::Kattis,
        r#"echo $(cat "$1" - "$2") > "$3"judgemessage.txt; exit 43"#,
    );
    expect(
        &run(&judge, "echo b", "a\n", Some("c\n")),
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
                &run(
                    &checked(protocol, &format!("exit {code}")),
                    "true",
                    "",
                    None,
                ),
                verdict,
                "",
            );
        }
    }
}

#[test]
fn a_checker_cannot_excuse_a_crash() {
    expect(
        &run(&checked(Protocol::Testlib, "true"), "false", "", None),
        RuntimeError,
        "code 1",
    );
}
