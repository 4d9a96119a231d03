use itertools::{iproduct, Itertools};
use snippets::generate::{print_edges, print_line, Generator};
use snippets::solve::MatrixGame;

/// The answer for each pair of starts, at `n * runner + chaser`.
fn times(n: usize, edges: &[(usize, usize)], turns: usize) -> Vec<f64> {
    let mut choices = (0..n).map(|stay| vec![stay]).collect_vec();
    for &(from, to) in edges {
        choices[from].push(to);
    }
    let mut times = iproduct!(0..n, 0..n)
        .map(|(x, y)| f64::from(x != y))
        .collect_vec();
    for _ in 0..turns {
        let time = |(x, y): (usize, usize)| {
            let row = |to: &usize| {
                choices[y]
                    .iter()
                    .map(|other| times[n * to + other])
                    .collect_vec()
            };
            if x == y {
                0.0
            } else {
                1.0 + MatrixGame::new(choices[x].iter().map(row)).value
            }
        };
        times = iproduct!(0..n, 0..n).map(time).collect();
    }
    times
}

fn main() {
    let mut random = Generator::from_args();
    let (n, turns): (usize, usize) = (random.count(2..=20), random.count(1..=20));
    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names);
    let density = random.pick(&[0.3, 0.6, 0.9, 1.0]);
    let mut edges: Vec<(usize, usize)> = names.into_iter().tuple_combinations().collect();
    edges.retain(|_| random.chance(density));
    random.shuffle(&mut edges);

    // A time halfway between two roundings has no fair answer. A whole one needs no random choice.
    let times = times(n, &edges, turns);
    let is_fair = |start: &usize| (times[*start] * 1000.0 % 1.0 - 0.5).abs() > 1e-3;
    let is_whole = |start: &usize| (times[*start] - times[*start].round()).abs() < 1e-6;
    let mut starts = (0..n * n)
        .filter(|start| start / n != start % n)
        .filter(is_fair)
        .collect_vec();
    random.shuffle(&mut starts);
    if random.chance(0.8) {
        starts.sort_by_key(is_whole);
    }
    print_line([n, edges.len(), starts[0] / n + 1, starts[0] % n + 1, turns]);
    print_edges(&edges);
}
