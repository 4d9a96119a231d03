//! Arc Kayles: a move removes both ends of an edge. A path is Dawson's Kayles.
//!
//! ```
//! use snippets::games::{graph::Graph, graph_arc};
//! let path = Graph::new([(0, 1), (1, 2), (2, 3)], []);
//! assert_eq!(graph_arc::grundy(&path, 1000), Ok(snippets::Grundy(2)));
//! ```

use super::graph::{Edges, Graph};
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches.
pub fn moves(graph: &Graph, mut visit: impl FnMut(Graph)) {
    for &(a, b) in graph.edges() {
        visit(graph.without([graph.index(a), graph.index(b)]));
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

/// The position after a move that leaves the opponent lost, if there is one, by search.
pub fn winning_move(graph: &Graph, play: Play, budget: u64) -> Result<Option<Graph>, SolveError> {
    search::winning_move(&Game, graph.clone(), play, budget)
}

/// The position after each move that leaves the opponent lost, by search.
pub fn winning_moves(graph: &Graph, play: Play, budget: u64) -> Result<Vec<Graph>, SolveError> {
    search::winning_moves(&Game, graph.clone(), play, budget)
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
}
