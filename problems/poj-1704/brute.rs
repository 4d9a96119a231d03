use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { games: [[u64]] }
    let mut solver = OutcomeSolver::new(Play::Normal, |cells: &Vec<u64>, moves| {
        for (token, &cell) in cells.iter().enumerate() {
            for to in (1..cell).rev().take_while(|to| !cells.contains(to)) {
                let mut next = cells.clone();
                next[token] = to;
                moves.to(next);
            }
        }
    });
    for cells in games {
        println!("{} will win", solver.outcome(cells).pick("Georgia", "Bob"));
    }
}
