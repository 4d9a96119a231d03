use itertools::Itertools;
use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { squares: [u64] }
    let mut solver = OutcomeSolver::new(Play::Normal, |squares: &Vec<u64>, moves| {
        for (coin, &square) in squares.iter().enumerate() {
            for to in 0..square {
                let mut next = squares.clone();
                next[coin] = to;
                moves.to(next.into_iter().sorted().collect());
            }
        }
    });
    println!("{}", solver.outcome(squares).pick("koosaga", "cubelover"));
}
