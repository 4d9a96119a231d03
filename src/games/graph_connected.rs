//! Nim on a graph, by connected sets: a move removes any non-empty connected set of vertices.
//!
//! A path, a cycle or a clique is the Nim heap of its size. On those alone, normal play needs no
//! search, even for a winning move.
//!
//! ```
//! use snippets::games::{graph::Graph, graph_connected};
//! use snippets::{Grundy, Outcome, Play};
//! let star = Graph::new([(0, 1), (0, 2), (0, 3)], []);
//! assert_eq!(graph_connected::grundy(&star, 1000), Ok(Grundy(2)));
//! let (path, empty) = (Graph::new([(0, 1), (1, 2)], []), Graph::default());
//! assert_eq!(graph_connected::outcome(&path, 0), Ok(Outcome::Win));
//! assert_eq!(graph_connected::winning_move(&path, Play::Normal, 0), Ok(Some(empty)));
//! ```

use super::graph::{plain_functions, Edges, Graph};
use super::nim;
use crate::game::{search, Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches.
///
/// There can be 2^n of them, at O(n²) each.
pub fn moves(graph: &Graph, mut visit: impl FnMut(Graph)) {
    _ = try_moves(graph, |next| {
        visit(next);
        Flow::Continue(())
    });
}

fn try_moves(graph: &Graph, mut visit: impl FnMut(Graph) -> Flow) -> Flow {
    let neighbours = graph.neighbours(Edges::Undirected);
    for least in 0..neighbours.len() {
        // Each entry is a set, then its fringe: the neighbours from `first_open` on may still join.
        let mut waiting = vec![(Vec::new(), vec![least], 0)];
        while let Some((mut set, mut fringe, first_open)) = waiting.pop() {
            let Some(&joining) = fringe.get(first_open) else {
                continue;
            };
            waiting.push((set.clone(), fringe.clone(), first_open + 1));
            set.push(joining);
            visit(graph.without(set.iter().copied()))?;
            for &other in &neighbours[joining] {
                if other > least && !fringe.contains(&other) {
                    fringe.push(other);
                }
            }
            waiting.push((set, fringe, first_open + 1));
        }
    }
    Flow::Continue(())
}

plain_functions!(ConnectedSets);

/// This game as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct ConnectedSets;

impl crate::game::Game for ConnectedSets {
    type Position = Graph;
    const SPLITS: bool = true;

    fn moves(&self, graph: &Graph, visit: impl FnMut(Graph) -> Flow) -> Flow {
        try_moves(graph, visit)
    }

    fn is_move(&self, from: &Graph, to: &Graph) -> bool {
        let is_kept = |&at: &usize| to.vertices().binary_search(&from.vertices()[at]).is_ok();
        let (kept, removed): (Vec<_>, Vec<_>) = (0..from.vertices().len()).partition(is_kept);
        from.without(removed) == *to && from.without(kept).components(Edges::Undirected).len() == 1
    }

    fn parts(&self, graph: Graph) -> Vec<Graph> {
        graph.components(Edges::Undirected)
    }

    /// No value exceeds the number of vertices, and these graphs can move to each smaller one.
    fn known_grundy(&self, part: &Graph) -> Option<Grundy> {
        let (size, edges) = (part.vertices().len(), part.edges());
        let is_simple =
            edges.iter().all(|(a, b)| a != b) && edges.windows(2).all(|two| two[0] != two[1]);
        let is_clique = is_simple && edges.len() == size * (size - 1) / 2;
        let is_thin = || {
            part.neighbours(Edges::Undirected)
                .iter()
                .all(|around| around.len() <= 2)
        };
        (is_clique || is_thin()).then_some(Grundy(size as u64))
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
            // Both the first and the last vertices of a breadth-first order are connected here.
            let places = graph.places(Edges::Undirected, None);
            let is_cut = |&at: &usize| places[at].0 == cut.heap && places[at].1 as u64 >= cut.to;
            graph.without((0..places.len()).filter(is_cut))
        }))
    }
}
