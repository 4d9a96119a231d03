//! Formulas at the ends of their types, against wider arithmetic, and the limits that they state.
//!
//! Tests run with overflow checks, so a step that would wrap on a judge fails here.

use itertools::iproduct;
use snippets::games::scoring_nim::{payoff, Fraction};
use snippets::games::subtraction::Subtraction;
use snippets::games::{board, candy, counting, row_ends};
use snippets::solve::{AlphaBetaSolver, MinimaxSolver, ScoreMoves};
use snippets::{Grundy, Play};

const MAX: u64 = u64::MAX;
const EDGES: [u64; 7] = [1, 2, 1 << 32, MAX / 2, 1 << 63, MAX - 1, MAX];

#[test]
fn ranges_of_amounts() {
    for (heap, least, most) in iproduct!(EDGES, EDGES, EDGES).filter(|(_, a, b)| a <= b) {
        let period = u128::from(least) + u128::from(most);
        let expected = Grundy((u128::from(heap) % period) as u64 / least);
        let mut game = Subtraction::range(least..=most);
        assert_eq!(game.grundy([heap]), expected);
        let next = game.winning_move(&[heap], Play::Normal);
        let after = next.map(|next| game.grundy([next.to]));
        assert_eq!(after, expected.outcome().pick(Some(Grundy::ZERO), None));
        if least == 1 {
            assert_eq!(counting::grundy(MAX - heap, MAX, most), expected);
        }
    }
}

#[test]
fn a_board_at_both_ends_of_i32() {
    let (low, high) = (i32::MIN, i32::MAX);
    let cells = [[low, low], [low + 1, low], [high, high]];
    assert_eq!(board::grundy(&cells, 0), Ok(Grundy(2 ^ 1)));
    let next = board::winning_move(&[[high, high], [high, high - 1]], Play::Normal, 0);
    assert_eq!(next, Ok(Some(vec![])));
}

#[test]
fn scores_past_64_bits() {
    let shares = candy::shares(&[MAX, MAX], Play::Normal, 0).unwrap();
    assert_eq!([shares.mover, shares.opponent], [MAX.into(); 2]);
    let everything = Fraction::new(i128::from(MAX) + i128::from(i64::MAX), 1);
    assert_eq!(payoff(&[MAX], i64::MAX, 0).ok(), everything);
    assert_eq!(row_ends::scores(&[i64::MAX - 1, -1]), (i64::MAX - 1, -1));
}

#[test]
#[should_panic(expected = "a payoff's numerator reached 2^125")]
fn a_payoff_that_keeps_growing_is_refused() {
    let tiny = Fraction::new(1, 10i128.pow(18)).unwrap();
    (0..20).fold(tiny, |bonus, _| payoff(&[MAX], bonus, 0).unwrap());
}

/// One player scores `i64::MAX` twice, after losing as much.
fn swing(&turn: &usize, moves: &mut ScoreMoves<usize>) {
    if let Some(&gain) = [-i64::MAX, i64::MAX, i64::MAX].get(turn) {
        moves.again(turn + 1, gain);
    }
}

#[test]
fn alpha_beta_passes_i64_on_the_way() {
    assert_eq!(AlphaBetaSolver::new(swing).lead(0), i64::MAX);
}

#[test]
#[should_panic(expected = "a lead must fit i64")]
fn minimax_refuses_to_pass_i64() {
    MinimaxSolver::new(swing).lead(0);
}
