use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{AlphaBetaSolver, LeadTable, MinimaxSolver, ScoreMoves, SolveError};

/// A board and whose turn it is.
type Position = (usize, bool);

#[derive(Clone, Copy)]
enum Move {
    To(Position, i64),
    Again(Position, i64),
    End(i64),
    Pass(Position),
}

/// A random game in which all moves but passes lower the board.
fn moves_of(seed: u64, (board, turn): Position) -> Vec<Move> {
    let mut rng = Rng::new(seed * 100 + 2 * board as u64 + u64::from(turn));
    let mut moves = Vec::new();
    for _ in 0..rng.range(0..=board.min(4)) {
        let (lower, gain) = (rng.range(0..board), rng.range(-3..=3));
        let to = Move::To((lower, !turn), gain);
        moves.push(rng.pick(&[
            to,
            to,
            to,
            Move::Again((lower, turn), gain),
            Move::End(gain),
        ]));
    }
    moves.extend(rng.chance(0.4).then_some(Move::Pass((board, !turn))));
    rng.shuffle(&mut moves);
    moves
}

fn leads_by_recursion(seed: u64, position: Position, has_passed: bool) -> Vec<i64> {
    let lead = |next, passed| {
        leads_by_recursion(seed, next, passed)
            .into_iter()
            .max()
            .unwrap_or(0)
    };
    let lead_after = |chosen| match chosen {
        Move::To(next, gain) => gain - lead(next, false),
        Move::Again(next, gain) => gain + lead(next, false),
        Move::End(gain) => gain,
        Move::Pass(_) if has_passed => 0,
        Move::Pass(next) => -lead(next, true),
    };
    moves_of(seed, position)
        .into_iter()
        .map(lead_after)
        .collect()
}

#[test]
fn every_solver_gives_the_leads_and_moves_of_plain_recursion() {
    for seed in 0..100 {
        let rules = |&position: &Position, moves: &mut ScoreMoves<Position, usize>| {
            for (index, chosen) in moves_of(seed, position).into_iter().enumerate() {
                match chosen {
                    Move::To(next, gain) => moves.label(index).to(next, gain),
                    Move::Again(next, gain) => moves.label(index).again(next, gain),
                    Move::End(gain) => moves.label(index).end(gain),
                    Move::Pass(next) => moves.label(index).pass(next),
                }
            }
        };
        let mut hashed = MinimaxSolver::new(rules);
        let mut dense =
            MinimaxSolver::new(rules).dense(24, |&(board, turn)| 2 * board + usize::from(turn));
        let mut pruned = AlphaBetaSolver::new(rules);
        for position in iproduct!((0..12).rev(), [false, true]) {
            let leads = leads_by_recursion(seed, position, false);
            let best = leads.iter().copied().max().unwrap_or(0);
            assert_eq!(
                [
                    hashed.lead(position),
                    dense.lead(position),
                    pruned.lead(position)
                ],
                [best; 3]
            );
            let moves = hashed.best_moves(position);
            assert_eq!(pruned.best_moves(position), moves);
            let labels = moves.iter().map(|found| found.label);
            itertools::assert_equal(labels, leads.iter().positions(|&lead| lead == best));
        }
    }
}

#[test]
fn alpha_beta_prunes_a_tree_that_minimax_cannot_finish() {
    // Eight rounds of ten choices, with the best listed first: 10^8 lines of play.
    let rules = |&line: &u64, moves: &mut ScoreMoves<u64>| {
        let choices = (0..10).rev().filter(|_| line < 100_000_000);
        choices.for_each(|gain| moves.to(line * 10 + gain, gain as i64));
    };
    assert_eq!(
        AlphaBetaSolver::new(rules).budget(200_000).try_lead(1),
        Ok(0)
    );
    assert!(MinimaxSolver::new(rules)
        .budget(200_000)
        .try_lead(1)
        .is_err());
}

#[test]
fn alpha_beta_reports_a_cycle_and_survives_a_long_line() {
    let mut solver = AlphaBetaSolver::new(|&n: &i64, moves| match n {
        0 => {}
        -1 => moves.to(-1, 0),
        _ => moves.to(n - 1, 1),
    });
    let position = "-1".to_string();
    assert_eq!(solver.try_lead(-1), Err(SolveError::Cycle { position }));
    assert_eq!(solver.lead(100_001), 1);
}

#[test]
fn a_rolling_table_gives_the_leads_of_the_memo() {
    let mut solver = MinimaxSolver::new(|&n: &i64, moves| {
        if n > 1 {
            moves.to(n - 1, n % 5 - 2);
            moves.again(n - 2, n % 3 - 2);
            moves.end(-1);
        }
    });
    let mut table = LeadTable::new(2, |&n: &i64| n as usize % 2);
    for n in 0..100 {
        let lead = table.solve(n, |moves| {
            if n > 1 {
                moves.to(n - 1, n % 5 - 2);
                moves.again(n - 2, n % 3 - 2);
                moves.end(-1);
            }
        });
        assert_eq!(lead, solver.lead(n));
    }
}

#[test]
#[should_panic(expected = "the position 0 is not solved yet, or has lost its slot")]
fn a_table_never_reads_another_positions_slot() {
    let mut table = LeadTable::new(1, |_: &u64| 0);
    table.solve(0, |_| {});
    table.solve(1, |moves| moves.to(0, 1));
    table.solve(2, |moves| moves.to(0, 1));
}
