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

#[test]
fn a_wrong_reply_stands_though_a_crash_follows_it() {
    for delay in ["0", "0.1"] {
        let interactor = format!("read reply; sleep {delay}; exit 1");
        expect(&talk(&interactor, "echo 5; exit 3"), WrongAnswer, "> 5");
    }
    expect(
        &talk("read reply", "echo 5; exit 3"),
        RuntimeError,
        "code 3",
    );
}

#[test]
fn an_interactor_that_fails_before_it_reads_is_broken() {
    let crash = r#"printf '  File "j.py"\nKeyError\n' >&2; exit 1"#;
    for solution in [
        "read n",
        "echo 1; read n",
        "echo 1",
        "true",
        "exit 3",
        "yes",
    ] {
        expect(
            &talk("sleep 0.05; exit 1", solution),
            Broken,
            "before it read",
        );
    }
    expect(
        &talk(&format!("echo 1; {crash}"), "cat"),
        Broken,
        "KeyError",
    );
    let later = talk(&format!("read reply; {crash}"), "echo 1");
    expect(&later, WrongAnswer, "or crashed: KeyError");
    expect(
        &talk("read reply || exit 1", "true"),
        WrongAnswer,
        "rejected",
    );
}

#[test]
fn either_side_may_close_its_output_and_go_on() {
    let closing = "echo 1; exec >&-; read reply";
    expect(&talk("cat >/dev/null; echo bye", closing), Accepted, "");
    let rejecting = "read n; exec >&-; cat; exit 1";
    expect(
        &talk(rejecting, "echo 1; read n || exit 3"),
        WrongAnswer,
        "",
    );
}

#[test]
fn a_testlib_interactor_gets_the_answer_and_may_give_points() {
    let judge = Judge {
        interactor: Some(sh(r#"read reply; echo points $(cat "$3") >&2; exit 7"#)),
        ..Judge::default()
    };
    assert_eq!(run(&judge, "echo", "", Some("42")).points, Some(42.0));
}

#[test]
fn code_jams_judge_is_given_only_the_test_set() {
    let judge = Judge {
        interactor: Some(sh(r#"read reply; [ "$*" = "$reply" ]"#)),
        protocol: Protocol::CodeJam,
        ..Judge::default()
    };
    expect(&run(&judge, "echo 2", "2\r\n", None), Accepted, "");
    expect(&run(&judge, "echo 1", "2", None), WrongAnswer, "> 1");
    expect(&run(&judge, "echo 2", "2 3", None), Broken, "test set");
}
