use snippets::solve::{GrundyMoves, GrundySolver, SolveError};
use snippets::Grundy;

/// Counting down, except that 5 leads back to 7.
fn with_cycle(&n: &usize, moves: &mut GrundyMoves<usize>) {
    match n {
        0 => {}
        5 => moves.to(7),
        _ => moves.to(n - 1),
    }
}

#[test]
fn a_cycle_is_an_error_that_leaves_the_solver_usable() {
    let mut solver = GrundySolver::new(with_cycle);
    for (start, met) in [(9, "7"), (8, "7"), (6, "6")] {
        let position = met.to_string();
        assert_eq!(
            solver.try_grundy(start),
            Err(SolveError::Cycle { position })
        );
    }
    assert_eq!(solver.grundy(3), Grundy(1));
}

#[test]
#[should_panic(expected = "the rules have a cycle through 7")]
fn a_plain_query_panics_with_the_reason() {
    GrundySolver::new(with_cycle).grundy(9);
}

#[test]
#[should_panic(expected = "the position 7 has index 7, outside the dense table of size 6")]
fn a_dense_table_names_the_position_that_it_lacks() {
    GrundySolver::new(with_cycle).dense(6, |&n| n).grundy(5);
}

#[test]
fn the_budget_stops_a_position_with_too_many_moves() {
    let mut solver =
        GrundySolver::new(|&n: &u64, moves| (0..n).for_each(|to| moves.to(to))).budget(1000);
    let exhausted = SolveError::BudgetExhausted { budget: 1000 };
    assert_eq!(solver.try_grundy(u64::MAX), Err(exhausted.clone()));
    assert_eq!(solver.try_winning_moves(u64::MAX), Err(exhausted));
    assert_eq!(solver.budget(1000).grundy(10), Grundy(10));
}

#[test]
fn the_budget_counts_each_move_once() {
    let chain = |budget| {
        GrundySolver::new(|&n: &u64, moves| (n.saturating_sub(1)..n).for_each(|to| moves.to(to)))
            .budget(budget)
            .try_grundy(50_000)
    };
    assert_eq!(chain(50_000), Ok(Grundy(0)));
    assert!(chain(49_999).is_err());
}

#[test]
fn the_budget_stops_a_long_line_of_play() {
    for width in [1, 1000] {
        let mut listed = 0;
        let rules = |&n: &u64, moves: &mut GrundyMoves<u64>| {
            listed += width;
            (1..=width).for_each(|take| moves.to(n - take));
        };
        let found = GrundySolver::new(rules).budget(50_000).try_grundy(u64::MAX);
        assert_eq!(found, Err(SolveError::BudgetExhausted { budget: 50_000 }));
        assert_eq!(listed, 50_000 + width);
    }
}

#[test]
#[should_panic(expected = "a fault in the rules")]
fn a_panic_in_the_rules_is_not_swallowed() {
    let rules = |_: &u64, _: &mut GrundyMoves<u64>| panic!("a fault in the rules");
    let _ = GrundySolver::new(rules).try_grundy(1);
}
