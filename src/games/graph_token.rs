//! Nim on a graph, with a token (Fukuyama): a move lowers the weight of an edge at the token, and
//! takes the token across it. A weight of 0 closes the edge.
//!
//! Normal play on a path or a cycle needs no search, whatever the weights (Erickson).
//!
//! ```
//! use snippets::{games::graph_token, Grundy, Outcome, Play};
//! let path = [(0, 1, 3), (1, 2, 5), (2, 3, 1)];
//! assert_eq!(graph_token::outcome(&path, 0, 0), Ok(Outcome::Win));
//! let best = graph_token::winning_move(&path, 0, Play::Normal, 0);
//! assert_eq!(best, Ok(Some((vec![(0, 1, 0), (1, 2, 5), (2, 3, 1)], 1))));
//! assert_eq!(graph_token::grundy(&[(0, 1, 3)], 0, 100), Ok(Grundy(3)));
//! ```

use super::graph::{Edges, Graph};
use crate::game::{search, Flow, Solved};
use crate::lists::{difference, replaced};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// Two vertices and the weight between them.
pub type Edge = (usize, usize, u64);

/// The edges, and the vertex that the token is on.
pub type Position = (Vec<Edge>, usize);

/// The rules: calls `visit` with the edges and the token's vertex after each move. O(n) for each.
pub fn moves(edges: &[Edge], token: usize, mut visit: impl FnMut(&[Edge], usize)) {
    options(edges, token).for_each(|(next, token)| visit(&next, token));
}

fn options(edges: &[Edge], token: usize) -> impl Iterator<Item = Position> + '_ {
    let exits = (0..edges.len()).filter_map(move |at| Some((at, across(edges[at], token)?)));
    exits.flat_map(move |(index, beyond)| {
        let (a, b, weight) = edges[index];
        (0..weight).map(move |to| (replaced(edges, index, &[(a, b, to)]), beyond))
    })
}

/// The Grundy value.
///
/// No formula is known, so it lists the moves of each weighting that play can reach.
/// [Example](self).
pub fn grundy(edges: &[Edge], token: usize, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&TokenNim, (edges.to_vec(), token), budget)
}

/// Who wins in normal play. O(n log n) for n edges that make a path or a cycle.
///
/// On any other graph it lists the moves of each weighting that play can reach. [Example](self).
pub fn outcome(edges: &[Edge], token: usize, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&TokenNim, (edges.to_vec(), token), Play::Normal, budget)
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each weighting that play can reach.
pub fn misere_outcome(edges: &[Edge], token: usize, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&TokenNim, (edges.to_vec(), token), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n log n) in normal play on a path or a cycle. Elsewhere it is searched as the outcome is.
/// [Example](self).
pub fn winning_move(
    edges: &[Edge],
    token: usize,
    play: Play,
    budget: u64,
) -> Result<Option<Position>, SolveError> {
    // A path or an odd cycle is won by closing an edge, an even cycle by matching its lightest.
    let lightest = in_reach(edges, token)
        .iter()
        .map(|edge| edge.2)
        .min()
        .unwrap_or(0);
    let exits = (0..edges.len()).filter_map(|index| Some((index, across(edges[index], token)?)));
    let open_exits = exits.filter(|&(index, _)| play == Play::Normal && edges[index].2 > 0);
    // These shapes have at most two exits. Trying any further ones counts against the budget.
    for (_, (index, beyond)) in (0..2 + budget / 2).zip(open_exits) {
        let (a, b, weight) = edges[index];
        for to in [0, lightest].into_iter().filter(|&to| to < weight) {
            let next = replaced(edges, index, &[(a, b, to)]);
            if thin_outcome(&in_reach(&next, beyond)) == Some(Outcome::Loss) {
                return Ok(Some((next, beyond)));
            }
        }
    }
    search::winning_move(&TokenNim, (edges.to_vec(), token), play, budget)
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome.
pub fn winning_moves(
    edges: &[Edge],
    token: usize,
    play: Play,
    budget: u64,
) -> Result<Vec<Position>, SolveError> {
    search::winning_moves(&TokenNim, (edges.to_vec(), token), play, budget)
}

fn across((a, b, _): Edge, from: usize) -> Option<usize> {
    (a == from || b == from).then_some(a ^ b ^ from)
}

/// The open edges that the token can reach, renamed so that it stands on 0.
fn in_reach(edges: &[Edge], token: usize) -> Vec<Edge> {
    let open = edges.iter().filter(|edge| edge.2 > 0);
    let graph = Graph::new(open.clone().map(|&(a, b, _)| (a, b)), [token]);
    let places = graph.places(Edges::Undirected, Some(graph.index(token)));
    let mut renamed = Vec::from_iter(open.filter_map(|&(a, b, weight)| {
        let ((component, a), (_, b)) = (places[graph.index(a)], places[graph.index(b)]);
        (component == 0).then_some((a.min(b), a.max(b), weight))
    }));
    renamed.sort_unstable();
    renamed
}

/// Who wins normal play, if the edges [`in_reach`] are a path or a cycle.
fn thin_outcome(edges: &[Edge]) -> Option<Outcome> {
    let mut around = vec![Vec::new(); edges.len() + 1];
    for (index, &(a, b, _)) in edges.iter().enumerate() {
        for end in [a, b] {
            around[end].push(index);
            if around[end].len() > 2 {
                return None;
            }
        }
    }
    // The last vertex is in use only on a path.
    let is_cycle = !edges.is_empty() && around[edges.len()].is_empty();
    if is_cycle && edges.len() % 2 == 1 {
        return Some(Outcome::Win);
    }
    // The lightest edges of an even cycle act as the ends of a path.
    let barrier = edges.iter().map(|edge| edge.2).min().filter(|_| is_cycle);
    let has_odd_walk = |&first: &usize| {
        let (mut ahead, mut at, mut is_odd) = (Some(first), 0, false);
        while let Some(edge) = ahead.filter(|&edge| Some(edges[edge].2) != barrier) {
            (at, is_odd) = (edges[edge].0 ^ edges[edge].1 ^ at, !is_odd);
            ahead = around[at].iter().copied().find(|&other| other != edge);
        }
        is_odd
    };
    Some(Outcome::win_if(around[0].iter().any(has_odd_walk)))
}

/// This game as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct TokenNim;

impl crate::game::Game for TokenNim {
    type Position = Position;

    fn moves(&self, (edges, token): &Position, visit: impl FnMut(Position) -> Flow) -> Flow {
        options(edges, *token).try_for_each(visit)
    }

    fn is_move(&self, (from, token): &Position, (to, beyond): &Position) -> bool {
        let Some((index, &[(a, b, left)])) = difference(from, to) else {
            return false;
        };
        let edge = from[index];
        (a, b) == (edge.0, edge.1) && left < edge.2 && across(edge, *token) == Some(*beyond)
    }

    fn parts(&self, (edges, token): Position) -> Vec<Position> {
        vec![(in_reach(&edges, token), 0)]
    }

    fn known_outcome(&self, (edges, _): &Position, play: Play) -> Option<Outcome> {
        thin_outcome(edges).filter(|_| play == Play::Normal)
    }

    fn winning_move(&self, from: &Position, play: Play, budget: u64) -> Solved<Option<Position>> {
        winning_move(&from.0, from.1, play, budget)
    }
}
