use itertools::Itertools;
use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=100_000);
    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names);
    // Short edges that mostly lead forwards make long games, with small cycles on the way.
    let reach = random.pick(&[1, 2, 3, 10, n]);
    let backwards = random.pick(&[0.0, 0.01, 0.2, 0.5]);
    let mut edges = Vec::new();
    if random.chance(0.4) {
        edges.extend((1..n).map(|to| (to - 1, to)));
    }
    for _ in 0..random.range(1..=2 * n - edges.len()) {
        let from = random.range(0..n);
        let to = if from == n - 1 || random.chance(backwards) {
            random.range(from.saturating_sub(reach)..=from)
        } else {
            random.range(from + 1..n.min(from + reach + 1))
        };
        edges.push((from, to));
    }
    // One vertex with more edges than a narrow counter holds.
    if random.chance(0.2) {
        edges.truncate(n);
        edges.extend((0..n).map(|to| (0, to)));
    }
    let mut edges = edges
        .iter()
        .unique()
        .map(|&(a, b)| (names[a], names[b]))
        .collect_vec();
    random.shuffle(&mut edges);
    print_line([n, edges.len()]);
    print_edges(&edges);
}
