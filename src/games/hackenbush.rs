//! Green Hackenbush: a move cuts one edge, and whatever has lost its path to the ground falls.
//!
//! The ground is vertex 0, and the others have any numbers. Loops and parallel edges are allowed.
//!
//! ```
//! use snippets::{games::hackenbush, Grundy, Outcome, Play};
//! assert_eq!(hackenbush::grundy(&[(0, 1), (1, 2), (1, 3), (3, 4)]), Grundy(4));
//! assert_eq!(hackenbush::grundy(&[(0, 1), (1, 2), (2, 0)]), Grundy(1));
//! // A stalk of three edges, and a stalk of one.
//! let stalks = [(0, 1), (1, 2), (2, 3), (0, 4)];
//! let next = hackenbush::cut(&stalks, 1);
//! assert_eq!(next, [(0, 1), (0, 4)]);
//! assert_eq!(hackenbush::outcome(&next), Outcome::Loss);
//! assert_eq!(hackenbush::winning_move(&stalks, Play::Normal, 0), Ok(Some(next)));
//! ```
//!
//! # Panics
//!
//! If there are 2^31 edges or more.

use super::graph::{Edges, Graph};
use crate::game::{search, Flow, Solved};
use crate::lists::replaced;
use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// The two ends of an edge.
pub type Edge = (usize, usize);

/// The edges of a position.
pub type Bush = Vec<Edge>;

/// The rules: calls `visit` with the edges that still stand after each move. O(n log n) for each.
pub fn moves(edges: &[Edge], mut visit: impl FnMut(&[Edge])) {
    options(edges).for_each(|next| visit(&next));
}

fn options(edges: &[Edge]) -> impl Iterator<Item = Vec<Edge>> + '_ {
    let edges = standing(edges);
    (0..edges.len()).map(move |edge| cut(&edges, edge))
}

/// The Grundy value, by fusing each cycle into loops. O(n log n), without recursion.
/// [Example](self).
pub fn grundy(edges: &[Edge]) -> Grundy {
    Grundy(Tree::new(edges).value().into())
}

/// Who wins in normal play. O(n log n). [Example](self).
pub fn outcome(edges: &[Edge]) -> Outcome {
    grundy(edges).outcome()
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each shape in reach: up to 2^n for n edges.
pub fn misere_outcome(edges: &[Edge], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Hackenbush, edges.to_vec(), Play::Misere, budget)
}

/// The edges that stand after a move that leaves the opponent lost, if there is one.
///
/// In normal play it is O(n log n) if a bridge wins, and otherwise that for each edge tried, at one
/// move of the budget. Misere play is searched. [Example](self).
pub fn winning_move(
    edges: &[Edge],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Edge>>, SolveError> {
    if play == Play::Misere {
        return search::winning_move(&Hackenbush, edges.to_vec(), play, budget);
    }
    let edges = standing(edges);
    let tree = Tree::new(&edges);
    if tree.value() == 0 {
        return Ok(None);
    }
    let candidates = tree.winning_bridge().into_iter().chain(0..edges.len());
    for (tried, edge) in candidates.enumerate() {
        afford(tried as u128, budget)?;
        let next = cut(&edges, edge);
        if outcome(&next).is_loss() {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every edge, at one move of the budget each and its outcome.
pub fn winning_moves(
    edges: &[Edge],
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Edge>>, SolveError> {
    search::winning_moves(&Hackenbush, edges.to_vec(), play, budget)
}

/// The edges that stand after the one at index `edge` is cut. O(n log n). [Example](self).
///
/// # Panics
///
/// If there is no edge at that index.
pub fn cut(edges: &[Edge], edge: usize) -> Vec<Edge> {
    standing(&replaced(edges, edge, &[]))
}

/// The edges that have a path to the ground. O(n log n).
pub fn standing(edges: &[Edge]) -> Vec<Edge> {
    let tree = Tree::new(edges);
    let standing = (0..edges.len()).filter(|&edge| tree.stands(edge));
    standing.map(|edge| edges[edge]).collect()
}

/// The two ends of each edge in turn, with numbers low enough to index a table. The ground stays 0.
fn numbered_ends(edges: &[Edge]) -> Vec<u32> {
    assert!(edges.len() < 1 << 31, "the limit is 2^31 edges");
    let mut ends = Vec::with_capacity(2 * edges.len());
    let named = edges.iter().flat_map(|&(a, b)| [a, b]);
    if named.clone().all(|end| end <= 2 * edges.len()) {
        ends.extend(named.map(|end| end as u32));
    } else {
        let graph = Graph::new(edges.iter().copied(), [0]);
        ends.extend(named.map(|end| graph.index(end) as u32));
    }
    ends
}

/// A spanning tree of what stands, by depth-first search. Vertices are named as in `ends`.
///
/// The search jumps about in memory, so its tables are kept small.
struct Tree {
    /// Edge `e` joins `ends[2 * e]` and `ends[2 * e + 1]`.
    ends: Vec<u32>,
    vertices: Vec<Vertex>,
    /// The tree's edges, each after all those above it.
    branches: Vec<Branch>,
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// The first of its ends that the search has yet to follow.
    unvisited: Option<u32>,
    /// `None` if it has fallen.
    depth: Option<u32>,
    /// The least depth that it reaches without going down its own branch.
    lowest: u32,
    /// The value of what hangs on it and the tree above it, once cycles are fused.
    value: u32,
}

struct Branch {
    edge: u32,
    lower: u32,
    upper: u32,
    is_bridge: bool,
}

impl Tree {
    fn new(edges: &[Edge]) -> Self {
        let ends = numbered_ends(edges);
        let size = ends.iter().max().map_or(1, |&last| last as usize + 1);
        let mut vertices = vec![Vertex::default(); size];
        // Each vertex's ends form a linked list, which spares an allocation for each vertex.
        let link = |(end, &at): (usize, &u32)| vertices[at as usize].unvisited.replace(end as u32);
        let following = Vec::from_iter(ends.iter().enumerate().map(link));
        let (mut used, mut branches) = (vec![false; edges.len()], Vec::with_capacity(size));
        let (mut path, mut at) = (Vec::new(), 0);
        vertices[0].depth = Some(0);
        loop {
            let here = vertices[at as usize];
            if let Some(end) = here.unvisited {
                vertices[at as usize].unvisited = following[end as usize];
                let (edge, other) = (end / 2, ends[end as usize ^ 1]);
                if std::mem::replace(&mut used[edge as usize], true) {
                    continue;
                }
                if let Some(depth) = vertices[other as usize].depth {
                    vertices[at as usize].lowest = here.lowest.min(depth);
                    vertices[at as usize].value ^= 1;
                } else {
                    path.push((edge, at));
                    let (above, depth) = (&mut vertices[other as usize], path.len() as u32);
                    (above.depth, above.lowest, at) = (Some(depth), depth, other);
                }
            } else if let Some((edge, lower)) = path.pop() {
                let is_bridge = here.lowest as usize > path.len();
                let below = &mut vertices[lower as usize];
                below.value ^= if is_bridge {
                    here.value + 1
                } else {
                    here.value ^ 1
                };
                below.lowest = below.lowest.min(here.lowest);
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
                    vertices,
                    branches,
                };
            }
        }
    }

    fn value(&self) -> u32 {
        self.vertices[0].value
    }

    fn stands(&self, edge: usize) -> bool {
        self.vertices[self.ends[2 * edge] as usize].depth.is_some()
    }

    /// A bridge whose cut leaves the value 0.
    fn winning_bridge(&self) -> Option<usize> {
        // The change that each vertex's value would need for that, if any will do.
        let mut changes = vec![None; self.vertices.len()];
        changes[0] = Some(self.value());
        self.branches.iter().rev().find_map(|branch| {
            let change = changes[branch.lower as usize]?;
            let value = self.vertices[branch.upper as usize].value;
            changes[branch.upper as usize] = match (value + 1) ^ change {
                _ if !branch.is_bridge => Some(change),
                0 => return Some(branch.edge as usize),
                needed => Some((needed - 1) ^ value),
            };
            None
        })
    }
}

/// Green Hackenbush as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Hackenbush;

impl crate::game::Game for Hackenbush {
    type Position = Bush;

    fn moves(&self, edges: &Bush, visit: impl FnMut(Bush) -> Flow) -> Flow {
        options(edges).try_for_each(visit)
    }

    fn parts(&self, edges: Bush) -> Vec<Bush> {
        let graph = Graph::new(edges, [0]);
        let places = graph.places(Edges::Undirected, Some(0));
        let mut renamed = Vec::from_iter(graph.edges().iter().filter_map(|&(a, b)| {
            let ((component, a), (_, b)) = (places[graph.index(a)], places[graph.index(b)]);
            (component == 0).then_some((a.min(b), a.max(b)))
        }));
        renamed.sort_unstable();
        vec![renamed]
    }

    fn known_grundy(&self, edges: &Bush) -> Option<Grundy> {
        Some(grundy(edges))
    }

    fn winning_move(&self, edges: &Bush, play: Play, budget: u64) -> Solved<Option<Bush>> {
        winning_move(edges, play, budget)
    }
}
