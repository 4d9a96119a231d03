use itertools::iproduct;
use snippets::math::Dyadic;
use snippets::solve::{OutcomeSolver, PartisanMoves, PartisanSolver, SolveError};
use snippets::{Play, Side};

/// Hackenbush on one stalk, whose edges are named by their owner's initial.
fn cuts(stalk: &str) -> impl Iterator<Item = (Side, &str)> {
    let owner = |edge| if edge == 'L' { Side::Left } else { Side::Right };
    stalk
        .char_indices()
        .map(move |(height, edge)| (owner(edge), &stalk[..height]))
}

fn hackenbush<'a>(stalk: &&'a str, moves: &mut PartisanMoves<&'a str>) {
    cuts(stalk).for_each(|(side, rest)| moves.to(side, rest));
}

#[test]
fn outcomes_and_moves_in_a_sum_are_those_of_a_plain_search() {
    let mut numbers = PartisanSolver::new(hackenbush);
    let mut search = OutcomeSolver::new(
        Play::Normal,
        |&(mover, stalks): &(Side, [&str; 3]), moves| {
            for component in 0..3 {
                for (_, rest) in cuts(stalks[component]).filter(|cut| cut.0 == mover) {
                    let mut next = stalks;
                    next[component] = rest;
                    moves.label((component, vec![rest])).to((!mover, next));
                }
            }
        },
    );
    let stalks = ["", "L", "RR", "LR", "RL", "LRL", "RLL", "LLRL", "RLRL"];
    for (mover, a, b, c) in iproduct!([Side::Left, Side::Right], stalks, stalks, stalks) {
        let sum = [a, b, c];
        assert_eq!(
            numbers.sum(sum).outcome(mover),
            search.outcome((mover, sum))
        );
        let found = numbers.winning_moves_in_sum(mover, sum).into_iter();
        itertools::assert_equal(
            found.map(|found| (found.component, found.parts)),
            search
                .winning_moves((mover, sum))
                .into_iter()
                .map(|found| found.label),
        );
    }
}

/// Cutcake, with only the cuts at distances that are `allowed`.
fn cutcake(allowed: fn(u32) -> bool) -> impl Fn(&(u32, u32), &mut PartisanMoves<(u32, u32)>) {
    move |&(rows, columns), moves| {
        for cut in (1..=columns / 2).filter(|&cut| allowed(cut)) {
            moves.split(Side::Left, [(rows, cut), (rows, columns - cut)]);
        }
        for cut in (1..=rows / 2).filter(|&cut| allowed(cut)) {
            moves.split(Side::Right, [(cut, columns), (rows - cut, columns)]);
        }
    }
}

#[test]
fn cutcake_has_its_known_values_and_needs_only_cuts_at_powers_of_two() {
    let largest: u32 = std::env::var_os("NIMKIT_FULL_SWEEP").map_or(40, |_| 500);
    let index = |&(rows, columns): &(u32, u32)| (rows * 501 + columns) as usize;
    let mut all_cuts = PartisanSolver::new(cutcake(|_| true)).dense(501 * 501, index);
    let mut few_cuts = PartisanSolver::new(cutcake(u32::is_power_of_two));
    for (rows, columns) in iproduct!(1..=largest, 1..=largest) {
        let halvings = rows.min(columns).ilog2();
        let expected = Dyadic::from(i64::from(columns >> halvings) - i64::from(rows >> halvings));
        assert_eq!(all_cuts.value((rows, columns)), expected);
        assert_eq!(few_cuts.value((rows, columns)), expected);
    }
}

#[test]
fn what_is_no_exact_number_is_an_error() {
    let mut nim = PartisanSolver::new(|&n: &u64, moves| {
        iproduct!([Side::Left, Side::Right], 0..n).for_each(|(side, to)| moves.to(side, to));
    });
    let position = "1".to_string();
    assert_eq!(nim.try_value(3), Err(SolveError::NotANumber { position }));
    let error = nim.try_value(3).err();
    assert_eq!(nim.try_outcome(Side::Left, 3).err(), error);
    assert_eq!(nim.try_winning_moves(Side::Left, 3).err(), error);
    let stalk = format!("L{}", "R".repeat(65));
    let mut solver = PartisanSolver::new(hackenbush);
    assert_eq!(solver.value(&stalk[..65]), Dyadic::new(1, 64));
    assert!(matches!(
        solver.try_value(&stalk[..]),
        Err(SolveError::InexactNumber { .. })
    ));
}
