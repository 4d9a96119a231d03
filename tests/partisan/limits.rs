use snippets::game::Flow;
use snippets::games::domineering;
use snippets::io::with_stack;
use snippets::partisan::{Budget, PartisanGame, ReadError, Value, ValueTable, MOST_NESTED};
use snippets::solve::SolveError;
use snippets::Side;

use crate::read;

const TOO_DEEP: SolveError = SolveError::DeepValue { limit: MOST_NESTED };

fn refusal(text: &str) -> SolveError {
    match Budget::new(3_000_000).read_value(text) {
        Err(ReadError::Limit(error)) => error,
        other => panic!("{other:?}"),
    }
}

#[test]
fn terms_past_the_limits_are_refused() {
    let largest = (1i64 << 62) - 1;
    let hottest = read(&format!("+-{largest}"));
    assert_eq!(hottest.temperature(), largest.into());
    assert_eq!(
        read(&format!("1/{}", 1u64 << 62)).mean().fraction(),
        (1, 1 << 62)
    );
    for text in [
        format!("{largest} + 1"),
        format!("{{{largest}|}}"),
        format!("+-{largest} - 1"),
        format!("{{0|1/{}}}", 1u64 << 62),
        format!("^{largest} + ^"),
        "9".repeat(30),
        "*2000000 + {1|-1}".to_owned(),
    ] {
        assert_eq!(refusal(&text), SolveError::LargeValue, "{text}");
    }
    let budget = 3_000_000;
    assert_eq!(
        refusal("*5000 + {1|-1}"),
        SolveError::BudgetExhausted { budget }
    );
}

#[test]
fn the_deepest_values_fit_the_usual_stack_and_deeper_ones_are_refused() {
    with_stack(8 << 20, || {
        let nested = |depth| format!("{}-1{}", "{0|".repeat(depth), "}".repeat(depth));
        let deepest = read(&nested(MOST_NESTED));
        assert_eq!(deepest.to_string(), nested(MOST_NESTED));
        assert_eq!((deepest + Value::from(1)).mean(), 1.into());
        assert!(deepest > read(&nested(MOST_NESTED - 2)));
        assert_eq!(
            Budget::unlimited().value_of([Value::ZERO], [deepest]),
            Err(TOO_DEEP)
        );
        for text in [
            nested(MOST_NESTED + 1),
            "(".repeat(100_000),
            "-".repeat(100_000),
            "^1000000 + {1|-1}".to_owned(),
        ] {
            assert_eq!(refusal(&text), TOO_DEEP);
        }
    });
}

#[test]
fn text_is_given_up_once_it_is_too_long() {
    let mut value = Value::switch(1, -1);
    for gain in (2..20).map(Value::from) {
        value = Value::switch(value + gain, value - gain);
    }
    assert_eq!(value.to_text_within(10_000), None);
    assert_eq!(read("{0,*|v}").to_text_within(7).unwrap(), "{0,*|v}");
    assert_eq!(read("{0,*|v}").to_text_within(6), None);
}

#[test]
fn a_table_is_right_after_it_has_run_out() {
    let board = domineering::board(&["......"; 3]).unwrap();
    let mut table = ValueTable::new(domineering::Domineering);
    let mut attempts = (1..).map(|_| table.value(&board, &mut Budget::new(5000)));
    assert_eq!(
        attempts.next(),
        Some(Err(SolveError::BudgetExhausted { budget: 5000 }))
    );
    assert_eq!(attempts.find_map(Result::ok), Some(read("{-1|-7/2}")));
}

#[test]
fn a_cycle_is_an_error() {
    struct Swing;
    impl PartisanGame for Swing {
        type Position = bool;

        fn moves(&self, _: Side, from: &bool, mut visit: impl FnMut(bool) -> Flow) -> Flow {
            visit(!from)
        }
    }
    let value = ValueTable::new(Swing).value(&true, &mut Budget::unlimited());
    assert!(matches!(value, Err(SolveError::Cycle { .. })));
}
