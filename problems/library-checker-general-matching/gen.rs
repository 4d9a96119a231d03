use itertools::Itertools;
use snippets::generate::{print_line, Generator};

/// Odd cycles on a path through all the vertices: the matching is perfect, but hard to find.
fn blossoms(random: &mut Generator, n: usize) -> Vec<(usize, usize)> {
    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names);
    let mut edges = Vec::from_iter((1..n).map(|to| (to - 1, to)));
    for from in 0..n {
        let to = from + 2 * random.range(1..=4);
        if to < n && random.chance(0.5) {
            edges.push((from, to));
        }
    }
    random.shuffle(&mut edges);
    edges.iter().map(|&(a, b)| (names[a], names[b])).collect()
}

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=500);
    let all = n * (n - 1) / 2;
    let edges = match random.range(0..6) {
        0 | 1 => blossoms(&mut random, n),
        // Odd cliques each leave a vertex out, and a search without blossoms tries all their paths.
        2 => {
            let cliques = random.range(1..=5);
            let pairs = (0..n).tuple_combinations();
            pairs.filter(|(a, b)| a % cliques == b % cliques).collect()
        }
        3 => {
            let count = random.edgy(0..=all);
            random.graph(n, count)
        }
        _ => {
            let count = random.range(n / 2..=2 * n);
            random.graph(n, count)
        }
    };
    print_line([n, edges.len()]);
    edges.into_iter().for_each(|(a, b)| print_line([a, b]));
}
