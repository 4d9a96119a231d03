use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { cells: usize }
    let mut solver = OutcomeSolver::new(Play::Normal, |crossed: &Vec<bool>, moves| {
        if crossed.windows(3).any(|three| three == [true; 3]) {
            return;
        }
        for cell in (0..cells).filter(|&cell| !crossed[cell]) {
            let mut next = crossed.clone();
            next[cell] = true;
            moves.to(next);
        }
    });
    println!("{}", solver.outcome(vec![false; cells]).pick(1, 2));
}
