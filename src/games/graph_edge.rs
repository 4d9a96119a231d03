//! Nim on a graph, by edges (Calkin and others): a move deletes one or more edges of one vertex.
//!
//! A star is the Nim heap of its edges, and a path is Kayles.
//!
//! ```
//! use snippets::games::{graph::Graph, graph_edge};
//! let triangle = Graph::new([(0, 1), (1, 2), (2, 0)], []);
//! assert_eq!(graph_edge::outcome(&triangle, 1000), Ok(snippets::Outcome::Loss));
//! ```

use super::graph::{Edges, Graph};
use super::nim;
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches, at least once.
pub fn moves(graph: &Graph, mut visit: impl FnMut(Graph)) {
    let edges = graph.edges();
    for &vertex in graph.vertices() {
        let own = Vec::from_iter((0..edges.len()).filter(|&edge| touches(edges[edge], vertex)));
        // The subsets of its edges, counted in binary.
        let mut deleted = vec![false; edges.len()];
        while let Some(carry) = own.iter().position(|&edge| !deleted[edge]) {
            own[..=carry].iter().for_each(|&edge| deleted[edge] ^= true);
            let kept = edges.iter().zip(&deleted).filter(|(_, &deleted)| !deleted);
            visit(Graph::new(
                kept.map(|(&edge, _)| edge),
                graph.vertices().iter().copied(),
            ));
        }
    }
}

/// The Grundy value, by search.
pub fn grundy(graph: &Graph, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&Game, graph.clone(), budget)
}

/// Who wins in normal play, by search.
pub fn outcome(graph: &Graph, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, graph.clone(), Play::Normal, budget)
}

/// Who wins in misere play, by search.
pub fn misere_outcome(graph: &Graph, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, graph.clone(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, if there is one: by Nim's rule in
/// normal play on stars alone, else by search.
pub fn winning_move(graph: &Graph, play: Play, budget: u64) -> Result<Option<Graph>, SolveError> {
    let parts = graph.components(Edges::Undirected);
    let Some(heaps) = search::known_values(&Game, &parts).filter(|_| play == Play::Normal) else {
        return search::winning_move(&Game, graph.clone(), play, budget);
    };
    Ok(nim::winning_move(&heaps, play).map(|cut| {
        let (places, mut to_keep) = (graph.places(Edges::Undirected, None), 0..cut.to);
        let is_kept = |&(end, _): &(usize, usize)| {
            places[graph.index(end)].0 != cut.heap || to_keep.next().is_some()
        };
        Graph::new(
            graph.edges().iter().copied().filter(is_kept),
            graph.vertices().iter().copied(),
        )
    }))
}

/// The position after each move that leaves the opponent lost, by search.
pub fn winning_moves(graph: &Graph, play: Play, budget: u64) -> Result<Vec<Graph>, SolveError> {
    search::winning_moves(&Game, graph.clone(), play, budget)
}

fn touches((a, b): (usize, usize), vertex: usize) -> bool {
    a == vertex || b == vertex
}

struct Game;

impl Rules for Game {
    type Position = Graph;
    const SPLITS: bool = true;

    fn moves(&self, graph: &Graph, visit: impl FnMut(Graph)) {
        moves(graph, visit);
    }

    fn parts(&self, graph: Graph) -> Vec<Graph> {
        let mut parts = graph.components(Edges::Undirected);
        parts.retain(|part| !part.edges().is_empty());
        parts
    }

    fn known_grundy(&self, part: &Graph) -> Option<Grundy> {
        let edges = part.edges();
        let is_centre = |vertex| edges.iter().all(|&edge| touches(edge, vertex));
        let is_star = edges
            .first()
            .map_or(true, |&(a, b)| is_centre(a) || is_centre(b));
        is_star.then_some(Grundy(edges.len() as u64))
    }
}
