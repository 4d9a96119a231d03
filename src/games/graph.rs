//! The graph that the games on graphs and [posets](super::poset) are played on.
//!
//! ```
//! use snippets::games::graph::Graph;
//! let graph = Graph::new([(0, 1), (1, 2)], [5]);
//! assert_eq!(graph.vertices(), [0, 1, 2, 5]);
//! ```

/// Vertices with any numbers as names, and edges between them, which may be loops or parallel.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Graph {
    vertices: Vec<usize>,
    edges: Vec<(usize, usize)>,
}

/// Whether the order of an edge's ends matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edges {
    Directed,
    Undirected,
}

impl Graph {
    /// The graph of `edges`, with their ends and any further `vertices`. O(n log n).
    pub fn new(
        edges: impl IntoIterator<Item = (usize, usize)>,
        vertices: impl IntoIterator<Item = usize>,
    ) -> Self {
        let edges = Vec::from_iter(edges);
        let ends = edges.iter().flat_map(|&(a, b)| [a, b]);
        let mut vertices = Vec::from_iter(ends.chain(vertices));
        vertices.sort_unstable();
        vertices.dedup();
        Self { vertices, edges }
    }

    /// The vertices, in increasing order.
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    /// The edges, as they were given.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// The edges that `rest` lacks. O(n).
    ///
    /// All the edges of `rest` must be edges of this graph, in the same order.
    pub fn edges_missing_from(&self, rest: &Self) -> Vec<(usize, usize)> {
        let mut kept = rest.edges.iter().peekable();
        let missing = self
            .edges
            .iter()
            .filter(|edge| kept.next_if_eq(edge).is_none());
        missing.copied().collect()
    }

    /// The place of `vertex` among the vertices. The methods below speak of vertices by this index.
    pub(super) fn index(&self, vertex: usize) -> usize {
        if self.vertices.get(vertex) == Some(&vertex) {
            return vertex;
        }
        self.vertices.binary_search(&vertex).expect("not a vertex")
    }

    pub(super) fn neighbours(&self, edges: Edges) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.vertices.len()];
        for &(a, b) in &self.edges {
            neighbours[self.index(a)].push(self.index(b));
            if edges == Edges::Undirected {
                neighbours[self.index(b)].push(self.index(a));
            }
        }
        neighbours
    }

    /// The graph without the vertices whose indices are `removed`, and without their edges.
    pub(super) fn without(&self, removed: impl IntoIterator<Item = usize>) -> Self {
        let mut kept = vec![true; self.vertices.len()];
        removed.into_iter().for_each(|index| kept[index] = false);
        let mut rest = self.clone();
        rest.vertices.retain(|&vertex| kept[self.index(vertex)]);
        rest.edges
            .retain(|&(a, b)| kept[self.index(a)] && kept[self.index(b)]);
        rest
    }

    /// The connected components, renamed from 0 so that most isomorphic ones come out equal.
    pub(super) fn components(&self, edges: Edges) -> Vec<Self> {
        let places = self.places(edges, None);
        let mut components: Vec<Self> = Vec::new();
        for &(component, _) in &places {
            components.resize_with(components.len().max(component + 1), Self::default);
            let vertices = &mut components[component].vertices;
            vertices.push(vertices.len());
        }
        for &(a, b) in &self.edges {
            let ((component, a), (_, b)) = (places[self.index(a)], places[self.index(b)]);
            let keep_order = edges == Edges::Directed || a <= b;
            components[component]
                .edges
                .push(if keep_order { (a, b) } else { (b, a) });
        }
        components
            .iter_mut()
            .for_each(|part| part.edges.sort_unstable());
        components
    }

    /// For each vertex, its component and its new name there. A `root` is vertex 0 of component 0.
    ///
    /// Names follow a breadth-first search that breaks ties by the vertices' surroundings. That is
    /// no canonical form, but any renaming is sound: a poor one only costs memo hits.
    pub(super) fn places(&self, edges: Edges, root: Option<usize>) -> Vec<(usize, usize)> {
        let mut neighbours = self.neighbours(Edges::Undirected);
        let mut colours = Vec::from_iter(neighbours.iter().map(|around| around.len() as u64));
        if edges == Edges::Directed {
            self.edges
                .iter()
                .for_each(|&(lower, _)| colours[self.index(lower)] += 1 << 32);
        }
        let mix = |colour: u64| colour.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        for _ in 0..3 {
            let refined = |(around, &own): (&Vec<usize>, &u64)| {
                around.iter().fold(mix(mix(own)), |sum, &other| {
                    sum.wrapping_add(mix(colours[other]))
                })
            };
            colours = neighbours.iter().zip(&colours).map(refined).collect();
        }
        let mut starts = Vec::from_iter(0..self.vertices.len());
        starts.sort_by_key(|&at| (Some(at) != root, neighbours[at].len(), colours[at]));
        let (mut places, mut component) = (vec![None; starts.len()], 0);
        for start in starts {
            if places[start].is_some() {
                continue;
            }
            places[start] = Some((component, 0));
            let (mut queue, mut served) = (vec![start], 0);
            while let Some(&at) = queue.get(served) {
                neighbours[at].sort_by_key(|&other| colours[other]);
                for &other in &neighbours[at] {
                    if places[other].is_none() {
                        places[other] = Some((component, queue.len()));
                        queue.push(other);
                    }
                }
                served += 1;
            }
            component += 1;
        }
        places.into_iter().flatten().collect()
    }
}

/// Defines the plain functions of a game on graphs, each of which asks that `$game`.
macro_rules! plain_functions {
    ($game:ident) => {
        /// The Grundy value: the nim-sum of those of the connected components.
        ///
        /// A component with no formula is searched, which lists the moves of each shape that it can
        /// become, at O(n log n) each. The shapes can be exponentially many. [Example](self).
        pub fn grundy(graph: &Graph, budget: u64) -> Solved<Grundy> {
            crate::game::Game::grundy(&$game, graph, budget)
        }

        /// Who wins in normal play. It costs what [`grundy`] does. [Example](self).
        pub fn outcome(graph: &Graph, budget: u64) -> Solved<Outcome> {
            crate::game::Game::outcome(&$game, graph, Play::Normal, budget)
        }

        /// Who wins in misere play.
        ///
        /// Components do not add there, so a search lists the moves of each mix of shapes in reach.
        pub fn misere_outcome(graph: &Graph, budget: u64) -> Solved<Outcome> {
            crate::game::Game::outcome(&$game, graph, Play::Misere, budget)
        }

        /// The graph after a move that leaves the opponent lost, or `None` if there is none.
        ///
        /// Unless the module names a formula for it, it tries the moves in turn. [Example](self).
        pub fn winning_move(graph: &Graph, play: Play, budget: u64) -> Solved<Option<Graph>> {
            crate::game::Game::winning_move(&$game, graph, play, budget)
        }

        /// The graph after each move that leaves the opponent lost.
        ///
        /// It tries every move, at one move of the budget each and its outcome.
        pub fn winning_moves(graph: &Graph, play: Play, budget: u64) -> Solved<Vec<Graph>> {
            crate::game::Game::winning_moves(&$game, graph, play, budget)
        }
    };
}

pub(super) use plain_functions;
