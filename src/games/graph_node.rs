//! Node Kayles: a move removes a vertex and all its neighbours. A path is Dawson's chess.
//!
//! ```
//! use snippets::games::{graph::Graph, graph_node};
//! use snippets::{Grundy, Outcome, Play};
//! let path = Graph::new([(0, 1), (1, 2)], []);
//! assert_eq!(graph_node::grundy(&path, 1000), Ok(Grundy(2)));
//! let next = graph_node::remove(&path, 1);
//! assert_eq!(graph_node::outcome(&next, 1000), Ok(Outcome::Loss));
//! assert_eq!(graph_node::winning_move(&path, Play::Normal, 1000), Ok(Some(next)));
//! ```

use super::graph::{plain_functions, Edges, Graph};
use crate::game::{Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n log n) for each.
pub fn moves(graph: &Graph, visit: impl FnMut(Graph)) {
    options(graph).for_each(visit);
}

fn options(graph: &Graph) -> impl Iterator<Item = Graph> + '_ {
    graph.vertices().iter().map(|&vertex| remove(graph, vertex))
}

/// The graph without `vertex` and its neighbours. O(n log n). [Example](self).
///
/// # Panics
///
/// If the graph has no such vertex.
pub fn remove(graph: &Graph, vertex: usize) -> Graph {
    let own = graph
        .edges()
        .iter()
        .filter(|edge| edge.0 == vertex || edge.1 == vertex);
    let removed = own.flat_map(|&(a, b)| [a, b]).chain([vertex]);
    graph.without(removed.map(|vertex| graph.index(vertex)))
}

plain_functions!(NodeKayles);

/// Node Kayles as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct NodeKayles;

impl crate::game::Game for NodeKayles {
    type Position = Graph;
    const SPLITS: bool = true;

    fn moves(&self, graph: &Graph, visit: impl FnMut(Graph) -> Flow) -> Flow {
        options(graph).try_for_each(visit)
    }

    fn parts(&self, graph: Graph) -> Vec<Graph> {
        graph.components(Edges::Undirected)
    }
}
