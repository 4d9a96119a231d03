use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=15);
    let all = n * (n - 1) / 2;
    let count = if random.chance(0.3) {
        all
    } else {
        random.range(all.div_ceil(4)..=all)
    };
    let pairs = random.graph(n, count).into_iter();
    let edges = Vec::from_iter(pairs.map(|(a, b)| (a.min(b), a.max(b))));
    print_line([n, count]);
    print_edges(&edges);
}
