//! Games played side by side.

use super::{Flow, Game, Solved};
use crate::lists::difference;
use crate::{Grundy, Outcome, Play};

/// Positions of a game played side by side: a move is a move in one of them.
///
/// In normal play it costs what the terms cost alone, and each term has the whole budget. Misere
/// play is searched as one game. To add different games, make `G::Position` an enum of theirs.
///
/// ```
/// use snippets::game::{Game, Sum};
/// use snippets::{games::euclid::Euclid, Play};
/// let best = Sum(Euclid).winning_move(&vec![(25, 7), (1, 1 << 60)], Play::Normal, 0);
/// assert_eq!(best, Ok(Some(vec![(25, 7), (1, 3)])));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sum<G>(pub G);

type Terms<G> = Vec<<G as Game>::Position>;

impl<G: Game> Game for Sum<G> {
    type Position = Terms<G>;
    const SPLITS: bool = true;

    fn moves(&self, terms: &Terms<G>, mut visit: impl FnMut(Terms<G>) -> Flow) -> Flow {
        let mut each = terms.iter().enumerate();
        each.try_for_each(|(index, term)| self.0.moves(term, |to| visit(with(terms, index, to))))
    }

    fn parts(&self, terms: Terms<G>) -> Vec<Terms<G>> {
        let parts = terms.into_iter().flat_map(|term| self.0.parts(term));
        parts.map(|part| vec![part]).collect()
    }

    fn is_move(&self, from: &Terms<G>, to: &Terms<G>) -> bool {
        matches!(difference(from, to), Some((index, [next])) if self.0.is_move(&from[index], next))
    }

    fn known_grundy(&self, part: &Terms<G>) -> Option<Grundy> {
        self.0.known_grundy(&part[0])
    }

    fn known_outcome(&self, part: &Terms<G>, play: Play) -> Option<Outcome> {
        self.0.known_outcome(&part[0], play)
    }

    fn grundy(&self, terms: &Terms<G>, budget: u64) -> Solved<Grundy> {
        terms.iter().map(|term| self.0.grundy(term, budget)).sum()
    }

    fn outcome(&self, terms: &Terms<G>, play: Play, budget: u64) -> Solved<Outcome> {
        match play {
            Play::Normal => self.grundy(terms, budget).map(Grundy::outcome),
            Play::Misere => super::search::outcome(self, terms.clone(), play, budget),
        }
    }

    fn winning_move(&self, terms: &Terms<G>, play: Play, budget: u64) -> Solved<Option<Terms<G>>> {
        match play {
            Play::Normal => self.lower_to(terms, Grundy::ZERO, budget),
            Play::Misere => super::search::winning_move(self, terms.clone(), play, budget),
        }
    }

    /// Some term has the highest bit that must change, and any such term can make the change.
    fn lower_to(&self, terms: &Terms<G>, value: Grundy, budget: u64) -> Solved<Option<Terms<G>>> {
        let values = terms.iter().map(|term| self.0.grundy(term, budget));
        let values = values.collect::<Solved<Vec<_>>>()?;
        let (change, mut found) = (values.iter().copied().sum::<Grundy>() ^ value, Ok(None));
        for (index, &own) in values.iter().enumerate() {
            if own ^ change < own && !matches!(found, Ok(Some(_))) {
                let next = self.0.lower_to(&terms[index], own ^ change, budget);
                found = next.map(|next| Some(with(terms, index, next?)));
            }
        }
        found
    }
}

fn with<P: Clone>(terms: &[P], index: usize, term: P) -> Vec<P> {
    let mut next = terms.to_vec();
    next[index] = term;
    next
}
