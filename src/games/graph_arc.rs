//! Arc Kayles: a move removes both ends of an edge. A path is Dawson's Kayles.
//!
//! ```
//! use snippets::games::{graph::Graph, graph_arc};
//! use snippets::{Grundy, Outcome, Play};
//! let path = Graph::new([(0, 1), (1, 2), (2, 3)], []);
//! assert_eq!(graph_arc::grundy(&path, 1000), Ok(Grundy(2)));
//! let next = graph_arc::remove(&path, (1, 2));
//! assert_eq!(graph_arc::outcome(&next, 1000), Ok(Outcome::Loss));
//! assert_eq!(graph_arc::winning_move(&path, Play::Normal, 1000), Ok(Some(next)));
//! ```

use super::graph::{plain_functions, Edges, Graph};
use crate::game::{Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n log n) for each.
pub fn moves(graph: &Graph, visit: impl FnMut(Graph)) {
    options(graph).for_each(visit);
}

fn options(graph: &Graph) -> impl Iterator<Item = Graph> + '_ {
    graph.edges().iter().map(|&edge| remove(graph, edge))
}

/// The graph without both ends of an edge. O(n log n). [Example](self).
///
/// # Panics
///
/// If an end is not a vertex of the graph.
pub fn remove(graph: &Graph, (a, b): (usize, usize)) -> Graph {
    graph.without([graph.index(a), graph.index(b)])
}

plain_functions!(ArcKayles);

/// Arc Kayles as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct ArcKayles;

impl crate::game::Game for ArcKayles {
    type Position = Graph;
    const SPLITS: bool = true;

    fn moves(&self, graph: &Graph, visit: impl FnMut(Graph) -> Flow) -> Flow {
        options(graph).try_for_each(visit)
    }

    fn parts(&self, graph: Graph) -> Vec<Graph> {
        let mut parts = graph.components(Edges::Undirected);
        parts.retain(|part| !part.edges().is_empty());
        parts
    }
}
