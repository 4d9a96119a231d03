//! Positions to test on.

use itertools::Itertools;
use snippets::games::graph::Graph;
use snippets::math::random::Rng;

/// A budget that no test reaches.
pub const AMPLE: u64 = u64::MAX;

/// `quick` under `cargo test`, and `full` when NIMKIT_FULL_SWEEP is set.
pub fn sweep<T>(quick: T, full: T) -> T {
    match std::env::var_os("NIMKIT_FULL_SWEEP") {
        Some(_) => full,
        None => quick,
    }
}

/// Every list of `count` heaps of 0 to `largest`.
pub fn heaps(count: usize, largest: u64) -> Vec<Vec<u64>> {
    (0..count)
        .map(|_| 0..=largest)
        .multi_cartesian_product()
        .collect()
}

pub fn pairs(largest: u64) -> Vec<(u64, u64)> {
    (0..=largest).cartesian_product(0..=largest).collect()
}

pub fn subsets<T: Clone>(items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
    items.into_iter().powerset().collect()
}

/// Every simple graph on four vertices, then random ones with loops, parallel edges and gaps in the
/// names.
pub fn graphs() -> Vec<Graph> {
    let simple = subsets((0..4).tuple_combinations())
        .into_iter()
        .map(|edges| Graph::new(edges, 0..4));
    let mut rng = Rng::new(1);
    let random = (0..sweep(60, 540)).map(|_| {
        let count = rng.range(0..=sweep(7, 9));
        let mut vertex = || 3 * rng.range(0..7usize);
        Graph::new((0..count).map(|_| (vertex(), vertex())), [])
    });
    simple.chain(random).collect()
}

pub fn path(vertices: usize) -> Graph {
    Graph::new((0..vertices).tuple_windows(), 0..vertices)
}

pub fn cycle(vertices: usize) -> Graph {
    Graph::new((0..vertices).map(|at| (at, (at + 1) % vertices)), [])
}

pub fn clique(vertices: usize) -> Graph {
    Graph::new((0..vertices).tuple_combinations(), 0..vertices)
}

pub fn star(leaves: usize) -> Graph {
    Graph::new((1..=leaves).map(|leaf| (0, leaf)), [])
}
