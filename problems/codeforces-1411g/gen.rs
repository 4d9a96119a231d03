use itertools::Itertools;
use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let (n, m): (usize, usize) = (random.count(1..=100_000), random.count(0..=100_000));
    let mut edges = match random.in_turn(&["complete", "dense", "path", "sparse", "few"]) {
        // All edges among 447 vertices reach the greatest Grundy value.
        "complete" => (0..n.min(447)).tuple_combinations().collect(),
        "dense" => random.graph(n.min(1000), m),
        "path" => (0..n).tuple_windows().collect(),
        "sparse" => random.graph(n, m),
        _ => random.graph(n, m / 100),
    };
    // Edges go up in a hidden order of the vertices, so there is no cycle.
    let names = random.distinct(n, 0..=n - 1);
    for edge in &mut edges {
        let (a, b): (usize, usize) = *edge;
        *edge = (names[a.min(b)], names[a.max(b)]);
    }
    random.shuffle(&mut edges);
    print_line([n, edges.len()]);
    print_edges(&edges);
}
