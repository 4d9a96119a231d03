use proconio::{input, marker::Usize1};
use snippets::solve::MatrixGame;

/// Rounds a time that is exactly halfway upwards, whichever way the arithmetic has erred.
const NUDGE: f64 = 1e-9;

fn main() {
    input! { n: usize, m: usize, runner: Usize1, chaser: Usize1, turns: usize, edges: [(Usize1, Usize1); m] }
    let mut choices = Vec::from_iter((0..n).map(|stay| vec![stay]));
    for (from, to) in edges {
        choices[from].push(to);
    }
    // The expected time still to pass, by the runner's vertex and then the chaser's.
    let table = |when_apart: &dyn Fn(usize, usize) -> f64| -> Vec<Vec<f64>> {
        let entry = |x, y| if x == y { 0.0 } else { when_apart(x, y) };
        (0..n)
            .map(|x| (0..n).map(|y| entry(x, y)).collect())
            .collect()
    };
    let mut times = table(&|_, _| 1.0);
    for _ in 0..turns {
        times = table(&|x, y| {
            let row =
                |&to: &usize| Vec::from_iter(choices[y].iter().map(|&other| times[to][other]));
            1.0 + MatrixGame::new(choices[x].iter().map(row)).value
        });
    }
    println!("{:.3}", times[runner][chaser] + NUDGE);
}
