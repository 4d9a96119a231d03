use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=100_000);
    // A tree of matched pairs, and then some vertices that have no partner in it.
    let singles = random.in_turn(&[0, 0, 1, 2, 2, 0, n / 2]);
    let pairs = (n.saturating_sub(singles) / 2).max(1);
    let n = (2 * pairs + singles).min(n);
    let mut edges = Vec::from_iter((0..pairs).map(|pair| (2 * pair, 2 * pair + 1)));
    for (a, b) in random.tree(pairs) {
        edges.push((2 * a + random.range(0..2), 2 * b + random.range(0..2)));
    }
    edges.extend((2 * pairs..n).map(|single| (random.range(0..single), single)));
    let names = random.distinct(n, 0..=n - 1);
    let mut edges = Vec::from_iter(edges.into_iter().map(|(a, b)| (names[a], names[b])));
    random.shuffle(&mut edges);
    print_line([n]);
    print_edges(&edges);
}
