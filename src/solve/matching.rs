//! A token that walks a bipartite graph and never returns to a vertex.

use super::adjacency::Adjacency;
use super::error::or_panic;
use super::SolveError;
use crate::Outcome;

/// Undirected vertex geography on a bipartite graph, solved for every start in O(E √V).
///
/// A move slides the token along an edge to a vertex that it has not stood on, and a player with
/// no move loses. The mover wins exactly when every maximum matching covers the token's vertex
/// (Fraenkel, Scheinerman and Ullman). For a game in progress, leave out the vertices already left.
///
/// ```
/// use snippets::solve::MatchingGame;
/// let path = MatchingGame::new(3, [(0, 1), (1, 2)]);
/// assert!(path.outcome(0).is_loss());
/// assert_eq!(path.winning_moves(1), [0, 2]);
/// ```
pub struct MatchingGame {
    neighbours: Adjacency,
    mates: Vec<Option<usize>>,
    is_avoidable: Vec<bool>,
}

impl MatchingGame {
    /// Solves the graph with these undirected `edges`. It finds the two sides by itself.
    ///
    /// # Panics
    ///
    /// If the graph is not bipartite, or an edge names a vertex outside `0..vertices`.
    #[track_caller]
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        or_panic(Self::try_new(vertices, edges))
    }

    /// [`new`](Self::new), with an error for a graph that is not bipartite.
    #[track_caller]
    pub fn try_new(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, SolveError> {
        let arcs: Vec<_> = edges
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .collect();
        let mut game = Self {
            neighbours: Adjacency::new(vertices, &arcs),
            mates: vec![None; vertices],
            is_avoidable: Vec::new(),
        };
        let mut free = game.one_side()?;
        while game.augment(&free) {
            free.retain(|&vertex| game.mates[vertex].is_none());
        }
        game.is_avoidable = game.avoidable_without(None);
        Ok(game)
    }

    /// Who wins when the token starts on `vertex`. O(1).
    pub fn outcome(&self, vertex: usize) -> Outcome {
        Outcome::win_if(!self.is_avoidable[vertex])
    }

    /// A neighbour to move to that wins, or `None` if the mover is lost. O(1).
    pub fn winning_move(&self, vertex: usize) -> Option<usize> {
        self.mates[vertex].filter(|_| !self.is_avoidable[vertex])
    }

    /// Every neighbour to move to that wins, in rising order. O(V + E).
    pub fn winning_moves(&self, vertex: usize) -> Vec<usize> {
        if self.is_avoidable[vertex] {
            return Vec::new();
        }
        let is_lost = self.avoidable_without(Some(vertex));
        let mut winning = self.neighbours.of(vertex).to_vec();
        winning.retain(|&next| is_lost[next]);
        winning.sort_unstable();
        winning.dedup();
        winning
    }

    /// The vertices of one colour, in a colouring with two.
    fn one_side(&self) -> Result<Vec<usize>, SolveError> {
        let mut colours = vec![None; self.mates.len()];
        for root in 0..colours.len() {
            let mut stack = Vec::from_iter(colours[root].is_none().then_some(root));
            colours[root].get_or_insert(true);
            while let Some(vertex) = stack.pop() {
                for &next in self.neighbours.of(vertex) {
                    if colours[next].is_none() {
                        colours[next] = colours[vertex].map(|colour: bool| !colour);
                        stack.push(next);
                    } else if colours[next] == colours[vertex] {
                        return Err(SolveError::OddCycle {
                            edge: (vertex, next),
                        });
                    }
                }
            }
        }
        Ok((0..colours.len())
            .filter(|&vertex| colours[vertex] == Some(true))
            .collect())
    }

    /// For each vertex, the fewest pairs of an unmatched and a matched edge that lead to it from
    /// `roots`, never through `removed`.
    fn alternating_depths(&self, roots: &[usize], removed: Option<usize>) -> Vec<Option<usize>> {
        let mut depths = vec![None; self.mates.len()];
        roots.iter().for_each(|&root| depths[root] = Some(0));
        let (mut queue, mut visited) = (roots.to_vec(), 0);
        while let Some(&vertex) = queue.get(visited) {
            visited += 1;
            let across = self
                .neighbours
                .of(vertex)
                .iter()
                .filter(|&&next| Some(next) != removed);
            for mate in across.filter_map(|&next| self.mates[next]) {
                if depths[mate].is_none() {
                    depths[mate] = depths[vertex].map(|depth| depth + 1);
                    queue.push(mate);
                }
            }
        }
        depths
    }

    /// One phase of Hopcroft and Karp's method, from the `free` vertices of one side. Says whether
    /// the matching grew.
    fn augment(&mut self, free: &[usize]) -> bool {
        let depths = self.alternating_depths(free, None);
        let mut tried = vec![0; self.mates.len()];
        let mut has_grown = false;
        for &root in free {
            let mut path = vec![root];
            while let Some(&vertex) = path.last() {
                let Some(&next) = self.neighbours.of(vertex).get(tried[vertex]) else {
                    path.pop();
                    continue;
                };
                tried[vertex] += 1;
                match self.mates[next] {
                    Some(mate) if depths[mate] == Some(path.len()) => path.push(mate),
                    Some(_) => {}
                    None => {
                        has_grown = true;
                        for vertex in path.drain(..) {
                            let mate = self.neighbours.of(vertex)[tried[vertex] - 1];
                            (self.mates[vertex], self.mates[mate]) = (Some(mate), Some(vertex));
                        }
                    }
                }
            }
        }
        has_grown
    }

    /// Which vertices some maximum matching leaves out, once `removed` is gone. That vertex must
    /// be one that all of them cover, so that the rest of this matching is still maximum.
    fn avoidable_without(&self, removed: Option<usize>) -> Vec<bool> {
        let is_free =
            |&vertex: &usize| self.mates[vertex].is_none() || self.mates[vertex] == removed;
        let free: Vec<usize> = (0..self.mates.len()).filter(is_free).collect();
        let depths = self.alternating_depths(&free, removed);
        depths.iter().map(Option::is_some).collect()
    }
}
