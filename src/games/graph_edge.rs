//! Nim on a graph, by edges (Calkin and others): a move deletes one or more edges of one vertex.
//!
//! A star is the Nim heap of its edges, and a path is Kayles. On stars alone, normal play needs no
//! search, even for a winning move.
//!
//! ```
//! use snippets::games::{graph::Graph, graph_edge};
//! use snippets::{Grundy, Outcome, Play};
//! let triangle = Graph::new([(0, 1), (1, 2), (2, 0)], []);
//! assert_eq!(graph_edge::outcome(&triangle, 1000), Ok(Outcome::Loss));
//! let (star, bare) = (Graph::new([(0, 1), (0, 2), (0, 3)], []), Graph::new([], 0..4));
//! assert_eq!(graph_edge::grundy(&star, 0), Ok(Grundy(3)));
//! assert_eq!(graph_edge::winning_move(&star, Play::Normal, 0), Ok(Some(bare)));
//! ```

use super::graph::{plain_functions, Edges, Graph};
use super::nim;
use crate::game::{search, Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches, at least once.
///
/// A vertex with d edges has 2^d - 1 moves, at O(n log n) each.
pub fn moves(graph: &Graph, mut visit: impl FnMut(Graph)) {
    _ = try_moves(graph, |next| {
        visit(next);
        Flow::Continue(())
    });
}

fn try_moves(graph: &Graph, mut visit: impl FnMut(Graph) -> Flow) -> Flow {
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
            ))?;
        }
    }
    Flow::Continue(())
}

fn touches((a, b): (usize, usize), vertex: usize) -> bool {
    a == vertex || b == vertex
}

plain_functions!(EdgeNim);

/// This game as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct EdgeNim;

impl crate::game::Game for EdgeNim {
    type Position = Graph;
    const SPLITS: bool = true;

    fn moves(&self, graph: &Graph, visit: impl FnMut(Graph) -> Flow) -> Flow {
        try_moves(graph, visit)
    }

    fn is_move(&self, from: &Graph, to: &Graph) -> bool {
        let deleted = from.edges_missing_from(to);
        let is_shared = |vertex| deleted.iter().all(|&edge| touches(edge, vertex));
        from.vertices() == to.vertices()
            && from.edges().len() == to.edges().len() + deleted.len()
            && deleted
                .first()
                .is_some_and(|&(a, b)| is_shared(a) || is_shared(b))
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

    fn winning_move(&self, graph: &Graph, play: Play, budget: u64) -> Solved<Option<Graph>> {
        let parts = graph.components(Edges::Undirected);
        let values = parts.iter().map(|part| Some(self.known_grundy(part)?.0));
        let Some(heaps) = values
            .collect::<Option<Vec<_>>>()
            .filter(|_| play == Play::Normal)
        else {
            return search::winning_move(self, graph.clone(), play, budget);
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
}
