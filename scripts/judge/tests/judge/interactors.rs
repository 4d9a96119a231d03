use judge::{Judge, Protocol, Report, Verdict::*};

use crate::support::{expect, puppet, run, with_time};

/// Sends the input, and wants 42 back.
const DOUBLE: &str = "say <$1; read; same $line 42 or warn not double; same $line 42 or exit 1";

fn talk(interactor: &str, solution: &str) -> Report {
    run(
        &Judge {
            interactor: Some(puppet(interactor)),
            ..with_time("500ms")
        },
        solution,
        "21\n",
        None,
    )
}

#[test]
fn a_dialogue_is_judged_and_shown() {
    expect(&talk(DOUBLE, "read; say 42"), Accepted, "");
    let wrong = talk(DOUBLE, "read; say $line");
    expect(&wrong, WrongAnswer, "    < 21\n    > 21\n");
    expect(&wrong, WrongAnswer, "not double");
}

#[test]
fn the_kattis_protocol_holds_for_interactors() {
    let interactor = Some(puppet("read; same $line <$2 or exit 43; exit 42"));
    let judge = Judge {
        interactor,
        protocol: Protocol::Kattis,
        ..Judge::default()
    };
    expect(&run(&judge, "say 7", "", Some("7")), Accepted, "");
    expect(&run(&judge, "say 8", "", Some("7")), WrongAnswer, "> 8");
}

#[test]
fn a_checker_reads_the_interactors_result() {
    let (interactor, checker) = (puppet("into $2; cat"), puppet("same <$2 7 or exit 1"));
    let judge = Judge {
        interactor: Some(interactor),
        checker: Some(checker),
        ..Judge::default()
    };
    expect(&run(&judge, "say 7", "", None), Accepted, "");
    expect(&run(&judge, "say 8", "", None), WrongAnswer, "checker");
}

#[test]
fn whoever_fails_first_is_the_cause() {
    for _ in 0..3 {
        expect(
            &talk(DOUBLE, "read; say 0; read or exit 101"),
            WrongAnswer,
            "not double",
        );
        expect(&talk(DOUBLE, "read; exit 101"), RuntimeError, "code 101");
    }
    expect(
        &talk("exit 3", "read or exit 101"),
        Broken,
        "the interactor is broken",
    );
}

#[test]
fn a_solution_that_never_reads_blocks_nothing() {
    let chatty = "flood 1; read";
    expect(&talk(chatty, "say done"), Accepted, "");
    expect(&talk(chatty, "sleep 100"), TimeLimit, "waited");
}

#[test]
fn a_deadlock_hints_at_flushing() {
    expect(&talk(DOUBLE, "read; read"), TimeLimit, "flush");
}

#[test]
fn a_solution_that_queries_for_ever_is_stopped() {
    let endless = "loop; say ?; read";
    expect(
        &talk("loop; read or exit 0; say no", endless),
        TimeLimit,
        "> ?",
    );
    expect(&talk("read; exit 1", endless), WrongAnswer, "> ?");
}

#[test]
fn a_wrong_reply_stands_though_a_crash_follows_it() {
    for delay in ["0", "0.1"] {
        let interactor = format!("read; sleep {delay}; exit 1");
        expect(&talk(&interactor, "say 5; exit 3"), WrongAnswer, "> 5");
    }
    expect(&talk("read", "say 5; exit 3"), RuntimeError, "code 3");
}

#[test]
fn an_interactor_that_fails_before_it_reads_is_broken() {
    let crash = r#"warn ~~File "j.py"; warn KeyError; exit 1"#;
    for solution in ["read", "say 1; read", "say 1", "", "exit 3", "loop; say y"] {
        expect(
            &talk("sleep 0.05; exit 1", solution),
            Broken,
            "before it read",
        );
    }
    expect(&talk(&format!("say 1; {crash}"), "cat"), Broken, "KeyError");
    let later = talk(&format!("read; {crash}"), "say 1");
    expect(&later, WrongAnswer, "or crashed: KeyError");
    expect(&talk("read or exit 1", ""), WrongAnswer, "rejected");
}

#[test]
fn either_side_may_close_its_output_and_go_on() {
    let closing = "say 1; close; read";
    expect(&talk("drain; say bye", closing), Accepted, "");
    let rejecting = "read; close; drain; exit 1";
    expect(&talk(rejecting, "say 1; read or exit 3"), WrongAnswer, "");
}

#[test]
fn a_testlib_interactor_gets_the_answer_and_may_give_points() {
    let judge = Judge {
        interactor: Some(puppet("read; warn points <$3; exit 7")),
        ..Judge::default()
    };
    assert_eq!(run(&judge, "say", "", Some("42")).points, Some(42.0));
}

#[test]
fn code_jams_judge_is_given_only_the_test_set() {
    let judge = Judge {
        interactor: Some(puppet("read; same $# 1 or exit 1; same $1 $line or exit 1")),
        protocol: Protocol::CodeJam,
        ..Judge::default()
    };
    expect(&run(&judge, "say 2", "2\r\n", None), Accepted, "");
    expect(&run(&judge, "say 1", "2", None), WrongAnswer, "> 1");
    expect(&run(&judge, "say 2", "2 3", None), Broken, "test set");
}
