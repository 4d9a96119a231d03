//! What a game of one's own gets from `Game`, at the limits.

use snippets::game::{Flow, Game};
use snippets::solve::SolveError;
use snippets::{Grundy, Outcome, Play};

use crate::samples::AMPLE;

/// A game on one number, whose moves a function gives.
struct Steps<F>(F);

impl<F: Fn(u64) -> I, I: Iterator<Item = u64>> Game for Steps<F> {
    type Position = u64;

    fn moves(&self, &from: &u64, visit: impl FnMut(u64) -> Flow) -> Flow {
        let _watch = FailsIfUnwound;
        let mut options = self.0(from);
        options.try_for_each(visit)
    }
}

/// Aborts the tests if the rules are left by unwinding, as `panic = "abort"` would.
struct FailsIfUnwound;

impl Drop for FailsIfUnwound {
    fn drop(&mut self) {
        assert!(!std::thread::panicking());
    }
}

#[test]
fn endless_moves_are_stopped_without_unwinding() {
    let (game, heap, budget) = (Steps(|heap| (0..heap).rev()), u64::MAX, 1000);
    assert!(!game.is_over(&heap) && game.is_move(&heap, &(heap - 5)));
    assert_eq!(game.options(&heap, 2), [heap - 1, heap - 2]);
    let refusal = Some(SolveError::BudgetExhausted { budget });
    assert_eq!(game.grundy(&heap, budget).err(), refusal);
    assert_eq!(game.lower_to(&heap, Grundy(1), budget).err(), refusal);
    for play in [Play::Normal, Play::Misere] {
        assert_eq!(game.outcome(&heap, play, budget).err(), refusal);
        assert_eq!(game.winning_move(&heap, play, budget).err(), refusal);
        assert_eq!(game.winning_moves(&heap, play, budget).err(), refusal);
    }
}

#[test]
fn a_long_game_costs_each_move_once_and_no_stack() {
    let game = Steps(|heap: u64| (heap.saturating_sub(2)..heap).rev());
    let (heap, moves) = (100_000, 199_999);
    assert_eq!(game.grundy(&heap, moves), Ok(Grundy(heap % 3)));
    assert!(game.grundy(&heap, moves - 1).is_err());
    assert_eq!(game.outcome(&heap, Play::Misere, moves), Ok(Outcome::Loss));
}

#[test]
fn a_cycle_is_an_error() {
    let game = Steps(|at| std::iter::once((at + 1) % 5));
    let is_cycle = |error| matches!(error, SolveError::Cycle { .. });
    assert!(is_cycle(game.grundy(&0, AMPLE).unwrap_err()));
    assert!(is_cycle(game.outcome(&0, Play::Misere, AMPLE).unwrap_err()));
}
