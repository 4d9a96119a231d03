use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { n: u64, amounts: [u64] }
    let mut solver = OutcomeSolver::new(Play::Normal, |&left: &u64, moves| {
        for take in amounts.iter().filter(|&&take| take <= left) {
            moves.to(left - take);
        }
    });
    let letters = (1..=n).map(|sticks| solver.outcome(sticks).pick('W', 'L'));
    println!("{}", String::from_iter(letters));
}
