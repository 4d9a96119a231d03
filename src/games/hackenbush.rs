//! Green Hackenbush: a move cuts one edge, and whatever has lost its path to the ground falls.
//!
//! The ground is vertex 0, and the others have any numbers. Loops and parallel edges are allowed.
//!
//! ```
//! use snippets::{games::hackenbush, Grundy};
//! assert_eq!(hackenbush::grundy(&[(0, 1), (1, 2), (1, 3), (3, 4)]), Grundy(4));
//! assert_eq!(hackenbush::grundy(&[(0, 1), (1, 2), (2, 0)]), Grundy(1));
//! ```

use super::graph::{Edges, Graph};
use super::lists::replaced;
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The two ends of an edge.
pub type Edge = (usize, usize);

/// The rules: calls `visit` with the edges that still stand after each move.
pub fn moves(edges: &[Edge], mut visit: impl FnMut(&[Edge])) {
    let edges = standing(edges);
    (0..edges.len()).for_each(|edge| visit(&cut(&edges, edge)));
}

/// The Grundy value, by fusing each cycle into loops. O(n log n), without recursion.
pub fn grundy(edges: &[Edge]) -> Grundy {
    Grundy(Tree::new(edges).values[0])
}

/// Who wins in normal play. O(n log n).
pub fn outcome(edges: &[Edge]) -> Outcome {
    grundy(edges).outcome()
}

/// Who wins in misere play, by search.
pub fn misere_outcome(edges: &[Edge], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, edges.to_vec(), Play::Misere, budget)
}

/// The edges that stand after a move that leaves the opponent lost, if there is one.
///
/// In normal play it is O(n log n) if a bridge wins, and otherwise that for each edge tried, at one
/// move of the budget. Misere play is searched.
pub fn winning_move(
    edges: &[Edge],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Edge>>, SolveError> {
    if play == Play::Misere {
        return search::winning_move(&Game, edges.to_vec(), play, budget);
    }
    let edges = standing(edges);
    let tree = Tree::new(&edges);
    if tree.values[0] == 0 {
        return Ok(None);
    }
    let candidates = tree.winning_bridge().into_iter().chain(0..edges.len());
    for (tried, edge) in candidates.enumerate() {
        search::afford(tried as u128, budget)?;
        let next = cut(&edges, edge);
        if outcome(&next).is_loss() {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

/// The position after each move that leaves the opponent lost, by trying every move.
pub fn winning_moves(
    edges: &[Edge],
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Edge>>, SolveError> {
    search::winning_moves(&Game, edges.to_vec(), play, budget)
}

/// The edges that stand after the one at index `edge` is cut. O(n log n).
pub fn cut(edges: &[Edge], edge: usize) -> Vec<Edge> {
    standing(&replaced(edges, edge, &[]))
}

/// The edges that have a path to the ground. O(n log n).
pub fn standing(edges: &[Edge]) -> Vec<Edge> {
    let tree = Tree::new(edges);
    let standing = (0..edges.len()).filter(|edge| tree.depths[tree.ends[2 * edge]].is_some());
    standing.map(|edge| edges[edge]).collect()
}

/// The two ends of each edge in turn, with numbers low enough to index a table. The ground stays 0.
fn numbered_ends(edges: &[Edge]) -> Vec<usize> {
    let ends = edges.iter().flat_map(|&(a, b)| [a, b]);
    if ends.clone().all(|end| end <= 2 * edges.len()) {
        return ends.collect();
    }
    let graph = Graph::new(edges.iter().copied(), [0]);
    ends.map(|end| graph.index(end)).collect()
}

/// A spanning tree of what stands, by depth-first search. Vertices are named as in `ends`.
struct Tree {
    /// Edge `e` joins `ends[2 * e]` and `ends[2 * e + 1]`.
    ends: Vec<usize>,
    depths: Vec<Option<usize>>,
    /// The tree's edges, each after all those above it.
    branches: Vec<Branch>,
    /// The value of what hangs on each vertex and the tree above it, once cycles are fused.
    values: Vec<u64>,
}

struct Branch {
    edge: usize,
    lower: usize,
    upper: usize,
    is_bridge: bool,
}

impl Tree {
    fn new(edges: &[Edge]) -> Self {
        let ends = numbered_ends(edges);
        let size = ends.iter().max().map_or(1, |last| last + 1);
        // Each vertex's ends form a linked list, which spares an allocation for each vertex.
        let mut unvisited = vec![None; size];
        let link = |(end, &vertex): (usize, &usize)| unvisited[vertex].replace(end);
        let following = Vec::from_iter(ends.iter().enumerate().map(link));
        let (mut depths, mut values) = (vec![None; size], vec![0; size]);
        // The least depth that each vertex reaches without going down its own branch.
        let mut lowest = vec![usize::MAX; size];
        let (mut used, mut branches) = (vec![false; edges.len()], Vec::new());
        let (mut path, mut at) = (Vec::new(), 0);
        depths[0] = Some(0);
        loop {
            if let Some(end) = unvisited[at] {
                unvisited[at] = following[end];
                let (edge, other) = (end / 2, ends[end ^ 1]);
                if std::mem::replace(&mut used[edge], true) {
                    continue;
                }
                if let Some(depth) = depths[other] {
                    lowest[at] = lowest[at].min(depth);
                    values[at] ^= 1;
                } else {
                    path.push((edge, at));
                    (depths[other], at) = (Some(path.len()), other);
                }
            } else if let Some((edge, lower)) = path.pop() {
                let is_bridge = lowest[at] > path.len();
                values[lower] ^= if is_bridge {
                    values[at] + 1
                } else {
                    values[at] ^ 1
                };
                lowest[lower] = lowest[lower].min(lowest[at]);
                branches.push(Branch {
                    edge,
                    lower,
                    upper: at,
                    is_bridge,
                });
                at = lower;
            } else {
                return Self {
                    ends,
                    depths,
                    branches,
                    values,
                };
            }
        }
    }

    /// A bridge whose cut leaves the value 0.
    fn winning_bridge(&self) -> Option<usize> {
        // The change that each vertex's value would need for that, if any will do.
        let mut changes = vec![None; self.values.len()];
        changes[0] = Some(self.values[0]);
        self.branches.iter().rev().find_map(|branch| {
            let (change, value) = (changes[branch.lower]?, self.values[branch.upper]);
            changes[branch.upper] = match (value + 1) ^ change {
                _ if !branch.is_bridge => Some(change),
                0 => return Some(branch.edge),
                needed => Some((needed - 1) ^ value),
            };
            None
        })
    }
}

struct Game;

impl Rules for Game {
    type Position = Vec<Edge>;

    fn moves(&self, edges: &Vec<Edge>, mut visit: impl FnMut(Vec<Edge>)) {
        moves(edges, |next| visit(next.to_vec()));
    }

    fn parts(&self, edges: Vec<Edge>) -> Vec<Vec<Edge>> {
        let graph = Graph::new(edges, [0]);
        let places = graph.places(Edges::Undirected, Some(0));
        let mut renamed = Vec::from_iter(graph.edges().iter().filter_map(|&(a, b)| {
            let ((component, a), (_, b)) = (places[graph.index(a)], places[graph.index(b)]);
            (component == 0).then_some((a.min(b), a.max(b)))
        }));
        renamed.sort_unstable();
        vec![renamed]
    }

    fn known_outcome(&self, edges: &Vec<Edge>, play: Play) -> Option<Outcome> {
        (play == Play::Normal).then(|| outcome(edges))
    }
}
