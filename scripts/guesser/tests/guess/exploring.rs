//! Conjectures that are tested against the rules, beyond their tables.

use std::time::Duration;

use guesser::explore::{Finding, Rules, Study, investigate};
use snippets::Play;
use snippets::solve::survey::{Moves, Survey};

/// Subtraction games, one for each value of `k` from 1. They heed no clock.
struct Subtraction {
    play: Play,
    amounts: fn(u64) -> Vec<u64>,
    /// No table goes beyond this heap.
    reach: u64,
}

impl Subtraction {
    fn options(&self, k: u64, n: u64) -> impl Iterator<Item = u64> {
        (self.amounts)(k)
            .into_iter()
            .filter_map(move |take| n.checked_sub(take))
    }

    fn printed(&self, k: u64, heaps: impl IntoIterator<Item = u64>) -> String {
        let rules =
            |&n: &u64, moves: &mut Moves<_>| self.options(k, n).for_each(|left| moves.to(left));
        Survey::new(self.play, rules).parameter("k", k).table(heaps) + "a stray line\n"
    }

    fn explore(&self, last_k: u64, heaps: impl Iterator<Item = u64>) -> Vec<Finding> {
        let heaps = Vec::from_iter(heaps);
        let output = String::from_iter((1..=last_k).map(|k| self.printed(k, heaps.clone())));
        investigate(&Study::read_all(&output).unwrap(), self, &|_| {})
    }
}

impl Rules for Subtraction {
    fn table(&self, study: usize, positions: &[Vec<u64>], _: usize, _: Duration) -> Option<String> {
        let heaps = positions.iter().map(|position| position[0]);
        Some(self.printed(study as u64 + 1, heaps.take_while(|&n| n <= self.reach)))
    }

    fn moves(
        &self,
        study: usize,
        positions: &[Vec<u64>],
        _: Duration,
    ) -> Option<Vec<Vec<Vec<Vec<u64>>>>> {
        let moves = |position: &Vec<u64>| {
            self.options(study as u64 + 1, position[0])
                .map(|left| vec![vec![left]])
                .collect()
        };
        Some(positions.iter().map(moves).collect())
    }
}

fn game(play: Play, reach: u64, amounts: fn(u64) -> Vec<u64>) -> Subtraction {
    Subtraction {
        play,
        amounts,
        reach,
    }
}

#[test]
fn a_true_formula_is_confirmed_on_the_larger_table_and_far_away() {
    for play in [Play::Normal, Play::Misere] {
        let finding = game(play, 5000, |_| vec![1, 3, 4])
            .explore(1, 0..=100)
            .remove(0);
        assert_eq!(finding.conjecture.unwrap().extent(), "n = 0..=5000");
        assert!(finding.far.is_some() && finding.refuted.is_empty());
    }
}

#[test]
fn a_counterexample_in_the_larger_table_restarts_the_guess() {
    let finding = game(Play::Normal, 3000, |_| vec![1, 200])
        .explore(1, 0..=100)
        .remove(0);
    let first = &finding.refuted[0];
    assert_eq!(first.conjecture.formula(), ["g(n) = n mod 2"]);
    assert_eq!((&first.position[..], first.actual), (&[200][..], Some(2)));
    assert_eq!(
        finding.conjecture.unwrap().at(&[201 * 1_000_000_007 + 200]),
        Ok(2)
    );
}

#[test]
fn a_move_beyond_every_table_is_found_at_far_positions() {
    let finding = game(Play::Misere, 40, |_| vec![1, 1_000_000])
        .explore(1, 0..=30)
        .remove(0);
    assert!(finding.conjecture.is_none());
    assert!(finding.refuted[0].position[0] >= 1_000_000 && finding.refuted[0].actual.is_none());
}

#[test]
fn a_table_that_leaves_out_positions_is_not_continued() {
    let finding = game(Play::Normal, 5000, |_| vec![1, 2])
        .explore(1, (0..=200).step_by(2))
        .remove(0);
    assert_eq!(finding.conjecture.unwrap().extent(), "n = 0..=200");
    assert!(finding.far.is_none());
}

#[test]
fn a_sweep_has_one_formula_only_if_it_holds_for_every_value() {
    let findings = game(Play::Normal, 90, |k| (1..=k).collect()).explore(6, 0..=60);
    assert_eq!(
        findings[0].conjecture.as_ref().unwrap().formula(),
        ["g(n, k) = n mod (k + 1)"]
    );
    if crate::is_full_sweep() {
        let findings = game(Play::Misere, 60, |k| (1..=k.min(5)).collect()).explore(6, 0..=60);
        assert_eq!(
            Vec::from_iter(findings.iter().flat_map(|finding| finding.study)),
            [0, 1, 2, 3, 4, 5]
        );
    }
}
