use judge::{Judge, Protocol, Report, Verdict::*};

use crate::support::{expect, run, sh, with_time};

/// Sends the input, and wants twice that back.
const DOUBLE: &str = r#"n=$(cat "$1"); echo $n; read reply; [ "$reply" = $((2 * n)) ] || { echo "not double" >&2; exit 1; }"#;

fn talk(interactor: &str, solution: &str) -> Report {
    run(
        &Judge {
            interactor: Some(sh(interactor)),
            ..with_time("500ms")
        },
        solution,
        "21\n",
        None,
    )
}

#[test]
fn a_dialogue_is_judged_and_shown() {
    expect(&talk(DOUBLE, "read n; echo $((2 * n))"), Accepted, "");
    let wrong = talk(DOUBLE, "read n; echo $n");
    expect(&wrong, WrongAnswer, "    < 21\n    > 21\n");
    expect(&wrong, WrongAnswer, "not double");
}

#[test]
fn the_kattis_protocol_holds_for_interactors() {
    let interactor = Some(sh(
        r#"read reply; [ "$reply" = "$(cat "$2")" ] && exit 42; exit 43"#,
    ));
    let judge = Judge {
        interactor,
        protocol: Protocol::Kattis,
        ..Judge::default()
    };
    expect(&run(&judge, "echo 7", "", Some("7")), Accepted, "");
    expect(&run(&judge, "echo 8", "", Some("7")), WrongAnswer, "> 8");
}

#[test]
fn a_checker_reads_the_interactors_result() {
    let (interactor, checker) = (sh(r#"cat > "$2""#), sh(r#"grep -q 7 "$2""#));
    let judge = Judge {
        interactor: Some(interactor),
        checker: Some(checker),
        ..Judge::default()
    };
    expect(&run(&judge, "echo 7", "", None), Accepted, "");
    expect(&run(&judge, "echo 8", "", None), WrongAnswer, "checker");
}

#[test]
fn whoever_fails_first_is_the_cause() {
    for _ in 0..3 {
        expect(
            &talk(DOUBLE, "read n; echo 0; read more || exit 101"),
            WrongAnswer,
            "not double",
        );
        expect(&talk(DOUBLE, "read n; exit 101"), RuntimeError, "code 101");
    }
    expect(
        &talk("exit 3", "read n || exit 101"),
        Broken,
        "the interactor is broken",
    );
}

#[test]
fn a_solution_that_never_reads_blocks_nothing() {
    let chatty = "head -c 1000000 /dev/zero; read reply";
    expect(&talk(chatty, "echo done"), Accepted, "");
    expect(&talk(chatty, "sleep 100"), TimeLimit, "waited");
}

#[test]
fn a_deadlock_hints_at_flushing() {
    expect(&talk(DOUBLE, "read n; read more"), TimeLimit, "flush");
}

#[test]
fn a_solution_that_queries_for_ever_is_stopped() {
    let endless = "while :; do echo '?'; read reply; done";
    expect(
        &talk("while read query; do echo no; done", endless),
        TimeLimit,
        "> ?",
    );
    expect(&talk("read query; exit 1", endless), WrongAnswer, "> ?");
}
