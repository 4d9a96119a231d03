//! The neighbours of each vertex, in one array.

pub(super) struct Adjacency {
    /// The neighbours of `vertex` are `targets[starts[vertex]..starts[vertex + 1]]`.
    starts: Vec<usize>,
    targets: Vec<usize>,
}

impl Adjacency {
    /// The lists for the directed `arcs`, which keep their order.
    #[track_caller]
    pub(super) fn new(vertices: usize, arcs: &[(usize, usize)]) -> Self {
        let mut starts = vec![0; vertices + 1];
        for &(from, to) in arcs {
            let last = from.max(to);
            assert!(
                last < vertices,
                "an edge names vertex {last}, outside 0..{vertices}"
            );
            starts[from] += 1;
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        let mut targets = vec![0; arcs.len()];
        for &(from, to) in arcs.iter().rev() {
            starts[from] -= 1;
            targets[starts[from]] = to;
        }
        Self { starts, targets }
    }

    pub(super) fn of(&self, vertex: usize) -> &[usize] {
        &self.targets[self.starts[vertex]..self.starts[vertex + 1]]
    }
}
