//! Trees and graphs, as lists of edges on the vertices `0..vertices`, in random order.

use rustc_hash::FxHashSet;

use super::Generator;

impl Generator {
    /// A tree: a path, a star, a deep one or a bushy one. Any vertex may have any role.
    pub fn tree(&mut self, vertices: usize) -> Vec<(usize, usize)> {
        let mut names: Vec<usize> = (0..vertices).collect();
        self.shuffle(&mut names);
        let shape = self.range(0..6);
        let attach = |child: usize| {
            let parent = match shape {
                0 => child - 1,
                1 => 0,
                2 => self.range(child.saturating_sub(4)..child),
                _ => self.range(0..child),
            };
            (names[parent], names[child])
        };
        let edges = (1..vertices).map(attach).collect();
        self.scramble(edges)
    }

    /// An undirected graph with no loops or repeats: `edges` edges, or all if fewer exist.
    ///
    /// # Panics
    ///
    /// Here and below, if there are more than 2^32 vertices.
    pub fn graph(&mut self, vertices: usize, edges: usize) -> Vec<(usize, usize)> {
        let edges = self.first_arcs(vertices, all_arcs(vertices) / 2, edges);
        self.scramble(edges)
    }

    /// A connected [`graph`](Self::graph). It has `vertices - 1` edges even if `edges` is less.
    pub fn connected_graph(&mut self, vertices: usize, edges: usize) -> Vec<(usize, usize)> {
        let mut all = self.tree(vertices);
        let in_tree: FxHashSet<_> = all.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
        let others = self.graph(vertices, edges).into_iter();
        let missing = edges.saturating_sub(all.len());
        all.extend(others.filter(|edge| !in_tree.contains(edge)).take(missing));
        self.scramble(all)
    }

    /// A directed graph with no loops or repeats: `edges` edges, or all if fewer exist.
    pub fn digraph(&mut self, vertices: usize, edges: usize) -> Vec<(usize, usize)> {
        self.first_arcs(vertices, all_arcs(vertices), edges)
    }

    /// Draws from the first `pool` arcs, in the order of how far they step round a circle of the
    /// vertices. The first half of all arcs joins each pair once.
    fn first_arcs(&mut self, vertices: usize, pool: u64, count: usize) -> Vec<(usize, usize)> {
        let vertex = |steps: u64| (steps % vertices as u64) as usize;
        let arc = |index: u64| (vertex(index), vertex(index + index / vertices as u64 + 1));
        match pool.checked_sub(1) {
            Some(last) => self
                .distinct(pool.min(count as u64) as usize, 0..=last)
                .into_iter()
                .map(arc)
                .collect(),
            None => Vec::new(),
        }
    }

    /// Shuffles undirected edges, and the two ends of each.
    fn scramble(&mut self, mut edges: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
        self.shuffle(&mut edges);
        let turn = |(a, b)| self.pick(&[(a, b), (b, a)]);
        edges.into_iter().map(turn).collect()
    }
}

fn all_arcs(vertices: usize) -> u64 {
    let vertices = vertices as u64;
    assert!(
        vertices <= 1 << 32,
        "{vertices} vertices are more than 2^32"
    );
    vertices * vertices.saturating_sub(1)
}
