//! Maximum matching on any graph, by Edmonds' blossoms, and the game that it solves.

use super::adjacency::Adjacency;
use crate::Outcome;

/// A maximum matching of any undirected graph. O(V³) at worst, and far less on most graphs.
///
/// It also solves the game of [`MatchingGame`](super::MatchingGame) where the graph has odd cycles:
/// a token slides along an edge to a vertex that it has not stood on, and the mover wins exactly
/// when every maximum matching covers the token's vertex.
///
/// ```
/// use snippets::solve::GeneralMatching;
/// // A triangle, with a tail of two edges on vertex 2.
/// let matching = GeneralMatching::new(5, [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)]);
/// assert_eq!(matching.pairs().len(), 2);
/// assert!(matching.outcome(0).is_loss());
/// assert_eq!(matching.winning_moves(3), [2, 4]);
/// ```
pub struct GeneralMatching {
    neighbours: Adjacency,
    forest: Forest,
}

impl GeneralMatching {
    /// Matches the graph with these undirected `edges`. Loops and repeated edges do no harm.
    ///
    /// # Panics
    ///
    /// If an edge names a vertex outside `0..vertices`.
    #[track_caller]
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let arcs: Vec<_> = edges
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .collect();
        let neighbours = Adjacency::new(vertices, &arcs);
        let mut forest = Forest::new(vec![None; vertices]);
        forest.grow(&neighbours);
        Self { neighbours, forest }
    }

    /// The matched edges, each with its lower vertex first, in rising order.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let mates = self.forest.mates.iter().enumerate();
        mates
            .filter_map(|(vertex, &mate)| Some((vertex, mate.filter(|&mate| mate > vertex)?)))
            .collect()
    }

    /// The vertex that `vertex` is matched with, if any.
    pub fn mate(&self, vertex: usize) -> Option<usize> {
        self.forest.mates[vertex]
    }

    /// Who wins when the token starts on `vertex`. O(1).
    pub fn outcome(&self, vertex: usize) -> Outcome {
        Outcome::win_if(self.forest.labels[vertex] != Label::Even)
    }

    /// A neighbour to move to that wins, or `None` if the mover is lost. O(1).
    pub fn winning_move(&self, vertex: usize) -> Option<usize> {
        self.mate(vertex).filter(|_| self.outcome(vertex).is_win())
    }

    /// Every neighbour to move to that wins, in rising order. It searches the graph once more.
    pub fn winning_moves(&self, vertex: usize) -> Vec<usize> {
        let Some(mate) = self.winning_move(vertex) else {
            return Vec::new();
        };
        // No search passes through an odd vertex, so that label takes `vertex` out of the graph.
        let mut rest = Forest::new(self.forest.mates.clone());
        (rest.labels[vertex], rest.mates[mate]) = (Label::Odd, None);
        rest.grow(&self.neighbours);
        let mut winning = self.neighbours.of(vertex).to_vec();
        winning.retain(|&next| rest.labels[next] == Label::Even);
        winning.sort_unstable();
        winning.dedup();
        winning
    }
}

/// The length of an alternating path from an unmatched vertex. Even wins if there are both.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unreached,
    Even,
    Odd,
}

/// A matching, and the alternating trees of its unmatched vertices.
struct Forest {
    mates: Vec<Option<usize>>,
    labels: Vec<Label>,
    /// The next vertex on a path to the root that leaves by an unmatched edge.
    parents: Vec<usize>,
    /// A union-find whose roots are the bases of the blossoms.
    bases: Vec<usize>,
    /// The last call of `meeting_base` that passed each vertex.
    visits: Vec<usize>,
    clock: usize,
    /// The even vertices of the tree that is growing.
    queue: Vec<usize>,
}

impl Forest {
    fn new(mates: Vec<Option<usize>>) -> Self {
        let vertices = mates.len();
        Self {
            mates,
            labels: vec![Label::Unreached; vertices],
            parents: vec![0; vertices],
            bases: (0..vertices).collect(),
            visits: vec![0; vertices],
            clock: 0,
            queue: Vec::new(),
        }
    }

    /// Makes the matching maximum. A tree with no augmenting path never gets one, so it keeps its
    /// labels: in the end, the even vertices are those that some maximum matching leaves out.
    fn grow(&mut self, neighbours: &Adjacency) {
        for root in 0..self.mates.len() {
            if self.mates[root].is_none() {
                if let Some(end) = self.search(root, neighbours) {
                    self.clear_tree();
                    self.augment(end);
                }
                self.queue.clear();
            }
        }
    }

    /// The far end of an augmenting path from `root`, if there is one.
    fn search(&mut self, root: usize, neighbours: &Adjacency) -> Option<usize> {
        self.make_even(root);
        let mut scanned = 0;
        while let Some(&vertex) = self.queue.get(scanned) {
            scanned += 1;
            for &next in neighbours.of(vertex) {
                if self.labels[next] == Label::Unreached {
                    self.parents[next] = vertex;
                    let Some(mate) = self.mates[next] else {
                        return Some(next);
                    };
                    self.labels[next] = Label::Odd;
                    self.make_even(mate);
                } else if self.labels[next] == Label::Even && self.base(next) != self.base(vertex) {
                    let base = self.meeting_base(vertex, next);
                    self.shrink(vertex, next, base);
                    self.shrink(next, vertex, base);
                }
            }
        }
        None
    }

    fn make_even(&mut self, vertex: usize) {
        self.labels[vertex] = Label::Even;
        self.queue.push(vertex);
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// The base of the first blossom that the paths from `a` and from `b` to the root share.
    fn meeting_base(&mut self, a: usize, b: usize) -> usize {
        self.clock += 1;
        let (mut walker, mut other) = (Some(a), Some(b));
        loop {
            if let Some(vertex) = walker {
                let base = self.base(vertex);
                if std::mem::replace(&mut self.visits[base], self.clock) == self.clock {
                    return base;
                }
                walker = self.mates[base].map(|mate| self.parents[mate]);
            }
            (walker, other) = (other, walker);
        }
    }

    /// Joins the path from `vertex` up to `base` into one blossom, entered from `across`.
    fn shrink(&mut self, mut vertex: usize, mut across: usize, base: usize) {
        while self.base(vertex) != base {
            self.parents[vertex] = across;
            across = self.mates[vertex].expect("only the root is unmatched");
            if self.labels[across] == Label::Odd {
                self.make_even(across);
            }
            for member in [vertex, across] {
                if self.bases[member] == member {
                    self.bases[member] = base;
                }
            }
            vertex = self.parents[across];
        }
    }

    fn clear_tree(&mut self) {
        for &even in &self.queue {
            for vertex in [even, self.mates[even].unwrap_or(even)] {
                (self.labels[vertex], self.bases[vertex]) = (Label::Unreached, vertex);
            }
        }
    }

    fn augment(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next {
            let parent = self.parents[vertex];
            self.mates[vertex] = Some(parent);
            next = self.mates[parent].replace(vertex);
        }
    }
}
