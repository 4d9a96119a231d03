//! Solves a game in which play may go on for ever, by listing all that a position reaches.

use std::collections::HashMap;

use snippets::Play;
use snippets::game::{Game, stop_if};
use snippets::solve::{Retrograde, Verdict};

use super::answer::Solution;
use super::error::{GameError, Solved};

/// All that one position reaches, solved.
pub(super) struct Reached<P> {
    /// The start comes first.
    positions: Vec<P>,
    /// The indices of the start's options.
    options: Vec<usize>,
    game: Retrograde,
}

impl<P: Clone + Eq + std::hash::Hash> Reached<P> {
    /// It may list `budget` moves.
    pub(super) fn from<G: Game<Position = P>>(
        game: &G,
        start: &P,
        play: Play,
        budget: u64,
    ) -> Solved<Self> {
        let (mut positions, mut edges) = (vec![start.clone()], Vec::new());
        let (mut indices, mut from) = (HashMap::from([(start.clone(), 0)]), 0);
        while let Some(position) = positions.get(from).cloned() {
            let flow = game.moves(&position, |next| {
                let to = indices.entry(next).or_insert_with_key(|next| {
                    positions.push(next.clone());
                    positions.len() - 1
                });
                edges.push((from, *to));
                stop_if(edges.len() as u64 > budget)
            });
            if flow.is_break() {
                return Err(GameError::TooLarge { limit: budget });
            }
            from += 1;
        }
        let first_moves = edges.iter().take_while(|(from, _)| *from == 0);
        Ok(Self {
            options: first_moves.map(|&(_, to)| to).collect(),
            game: Retrograde::from_edges(play, positions.len(), edges),
            positions,
        })
    }

    pub(super) fn best(&self) -> Solution<P> {
        Solution::by_retrograde(&self.game, 0, |index| self.positions[index].clone())
    }

    /// The position after each move that keeps a win or a draw.
    pub(super) fn best_moves(&self) -> Vec<P> {
        let verdict = self.game.verdict(0);
        let keeps = |&&to: &&usize| verdict != Verdict::Loss && !self.game.verdict(to) == verdict;
        let best = self.options.iter().filter(keeps);
        best.map(|&to| self.positions[to].clone()).collect()
    }
}
