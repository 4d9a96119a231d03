//! Poset games: a move removes an element of a partial order, and everything above it.
//!
//! The order is a [`Graph`] whose edges go from lower to higher; what follows by transitivity need
//! not be listed. A chain is a Nim heap, and separate chains need no search for any question. For a
//! grid, see [`chomp`](super::chomp).
//!
//! ```
//! use snippets::games::{graph::Graph, poset};
//! use snippets::{Grundy, Outcome, Play};
//! let diamond = Graph::new([(0, 1), (0, 2), (1, 3), (2, 3)], []);
//! assert!(poset::is_partial_order(&diamond));
//! assert_eq!(poset::grundy(&diamond, 1000), Ok(Grundy(3)));
//! let next = poset::remove(&diamond, 0);
//! assert_eq!(poset::outcome(&next, 0), Ok(Outcome::Loss));
//! assert_eq!(poset::winning_move(&diamond, Play::Normal, 1000), Ok(Some(next)));
//! ```

use std::iter::successors;

use super::graph::{plain_functions, Edges, Graph};
use super::nim;
use crate::game::{search, Flow, Solved};
use crate::solve::afford;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n log n) for each.
pub fn moves(order: &Graph, visit: impl FnMut(Graph)) {
    options(order).for_each(visit);
}

fn options(order: &Graph) -> impl Iterator<Item = Graph> + '_ {
    order
        .vertices()
        .iter()
        .map(|&element| remove(order, element))
}

/// The order without `element` and all that is above it. O(n log n). [Example](self).
///
/// # Panics
///
/// If the order has no such element.
pub fn remove(order: &Graph, element: usize) -> Graph {
    let above = order.neighbours(Edges::Directed);
    let (mut removed, mut waiting) = (vec![false; above.len()], vec![order.index(element)]);
    while let Some(at) = waiting.pop() {
        if !std::mem::replace(&mut removed[at], true) {
            waiting.extend(&above[at]);
        }
    }
    order.without((0..above.len()).filter(|&at| removed[at]))
}

/// Whether the edges have no cycle. The game treats the elements of a cycle as one. O(n log n).
/// [Example](self).
pub fn is_partial_order(order: &Graph) -> bool {
    let above = order.neighbours(Edges::Directed);
    let mut below = vec![0; above.len()];
    above
        .iter()
        .flatten()
        .for_each(|&higher| below[higher] += 1);
    let mut lowest = Vec::from_iter((0..above.len()).filter(|&at| below[at] == 0));
    while let Some(at) = lowest.pop() {
        for &higher in &above[at] {
            below[higher] -= 1;
            if below[higher] == 0 {
                lowest.push(higher);
            }
        }
    }
    below.iter().all(|&count| count == 0)
}

/// An order that is separate chains, and so Nim: the indices in each, from its lowest element up.
struct Chains(Vec<Vec<usize>>);

impl Chains {
    fn of(order: &Graph) -> Option<Self> {
        let above = order.neighbours(Edges::Directed);
        let mut has_lower = vec![false; above.len()];
        for &higher in above.iter().flatten() {
            if std::mem::replace(&mut has_lower[higher], true) {
                return None;
            }
        }
        let upwards = |lowest| successors(Some(lowest), |&at: &usize| above[at].first().copied());
        let lowest = (0..above.len()).filter(|&at| !has_lower[at]);
        let chains = Vec::from_iter(lowest.map(|at| Vec::from_iter(upwards(at))));
        // A branch or a cycle leaves some elements out.
        (chains.iter().flatten().count() == above.len()).then_some(Self(chains))
    }

    fn heaps(&self) -> Vec<u64> {
        self.0.iter().map(|chain| chain.len() as u64).collect()
    }

    /// What each winning move removes, in the order of [`moves`].
    fn winning_tops(&self, play: Play) -> Vec<&[usize]> {
        let winning = nim::winning_moves(&self.heaps(), play).into_iter();
        let mut tops = Vec::from_iter(winning.map(|cut| &self.0[cut.heap][cut.to as usize..]));
        tops.sort_unstable();
        tops
    }
}

plain_functions!(Poset);

/// A poset game as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Poset;

impl crate::game::Game for Poset {
    type Position = Graph;
    const SPLITS: bool = true;

    fn moves(&self, order: &Graph, visit: impl FnMut(Graph) -> Flow) -> Flow {
        options(order).try_for_each(visit)
    }

    fn parts(&self, order: Graph) -> Vec<Graph> {
        order.components(Edges::Directed)
    }

    /// A chain is named from one of its ends.
    fn known_grundy(&self, part: &Graph) -> Option<Grundy> {
        let links = || part.edges().iter().enumerate();
        let is_chain = links().all(|(at, &link)| link == (at, at + 1))
            || links().all(|(at, &link)| link == (at + 1, at));
        is_chain.then_some(Grundy(part.vertices().len() as u64))
    }

    fn outcome(&self, order: &Graph, play: Play, budget: u64) -> Solved<Outcome> {
        match Chains::of(order) {
            Some(chains) if play == Play::Misere => Ok(nim::misere_outcome(chains.heaps())),
            _ => search::outcome(self, order.clone(), play, budget),
        }
    }

    fn winning_move(&self, order: &Graph, play: Play, budget: u64) -> Solved<Option<Graph>> {
        let Some(chains) = Chains::of(order) else {
            return search::winning_move(self, order.clone(), play, budget);
        };
        let tops = chains.winning_tops(play);
        Ok(tops.first().map(|top| order.without(top.iter().copied())))
    }

    fn winning_moves(&self, order: &Graph, play: Play, budget: u64) -> Solved<Vec<Graph>> {
        let Some(chains) = Chains::of(order) else {
            return search::winning_moves(self, order.clone(), play, budget);
        };
        let tops = chains.winning_tops(play);
        afford(tops.len() as u128, budget)?;
        Ok(tops
            .iter()
            .map(|top| order.without(top.iter().copied()))
            .collect())
    }
}
