//! `nimkit guess`

use crate::support::{Ran, Sandbox};

fn guess(args: &[&str], table: &str) -> Ran {
    Ran::of(
        &mut Sandbox::empty().command(&[&["guess"], args].concat()),
        table,
    )
}

#[test]
fn a_formula_is_called_a_conjecture_and_evaluated_far_away() {
    let table = "0 1 0 1 2 3 2 ".repeat(6);
    guess(&["--at", "1e12"], &table)
        .exits(0)
        .prints("Conjecture, not proved")
        .prints("It holds for n = 0..=41: fitted on 28 rows, checked on 14 more.")
        .prints("fn g(n: u64) -> u64")
        .prints("At 1000000000000, the conjecture gives 1");
    let json = guess(&["--json", "--at", "2^62"], &table).exits(0).json();
    assert_eq!((&json["found"], &json["at"]), (&true.into(), &2.into()));
    guess(&["--outcomes"], &table)
        .exits(0)
        .prints("!matches!(n % 7, 0 | 2)");
}

#[test]
fn no_formula_is_exit_code_1_and_a_bad_table_is_2() {
    let digits = "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 2 3 8 4 6 2 6 4";
    guess(&[], digits).exits(1).prints("No formula found");
    assert_eq!(guess(&["--json"], digits).exits(1).json()["found"], false);
    guess(&[], "0 1\n1 x").exits(2).notes("line 2");
    guess(&["absent.csv"], "").exits(2).notes("absent.csv");
    guess(&["--at", "1", "2"], &"0 1 2 ".repeat(9))
        .exits(2)
        .notes("1 argument");
}

#[test]
fn a_spoiled_first_row_is_refused_or_named() {
    let rows = String::from_iter((1..40).map(|n| format!("{n},{}\n", n % 3)));
    guess(&[], &format!("#DIV/0!,0\n{rows}"))
        .exits(2)
        .notes("line 1: \"#DIV/0!\"");
    guess(&[], &format!("oops,0\n{rows}"))
        .exits(0)
        .notes("Skipped line 1 as a heading.");
}

#[test]
fn a_short_table_is_told_how_many_rows_it_needs() {
    let rows =
        |period: &str, count| Vec::from_iter(period.split(' ').cycle().take(count)).join(" ");
    for count in [8, 14] {
        guess(&[], &rows("0 1", count))
            .exits(1)
            .notes("needs 15 rows")
            .notes("up to about 40");
    }
    guess(&[], &rows("0 1", 15)).exits(0);
    for period in [
        "0",
        "0 1 1",
        "0 0 0 1",
        "0 1 1 1 1",
        "0 1 0 1 1 1 1",
        "0 1 0 1 2 3 2",
    ] {
        guess(&[], &rows(period, 40)).exits(0);
    }
}

#[test]
fn lists_of_any_length_are_read_and_evaluated() {
    let mut rows = String::new();
    for (a, b, c) in (0..216).map(|code| (code / 36, code / 6 % 6, code % 6)) {
        rows += &format!(
            "{a} {a}\n[{a}, {b}] -> {}\n{a},{b},{c},{}\r\n",
            a ^ b,
            a ^ b ^ c
        );
    }
    guess(&[], &rows).exits(2).notes("--lists");
    guess(&["--lists", "--at", "1e18", "1", "2", "1e18", "8"], &rows)
        .exits(0)
        .prints("g(heaps) = xor(heaps)")
        .prints("fn g(heaps: &[u64]) -> u64")
        .prints("gives 11");
    assert_eq!(
        guess(&["--lists", "--json", "--at", "[7, 9]"], &rows).json()["at"],
        14
    );
    guess(&["--lists"], "1 2 3\n4 4\n1 2 0")
        .exits(2)
        .notes("lines 1 and 3");
}
