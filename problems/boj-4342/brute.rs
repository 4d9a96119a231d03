use proconio::input;
use snippets::{games::euclid, solve::OutcomeSolver, Play};

fn main() {
    let mut solver = OutcomeSolver::new(Play::Normal, |&(a, b): &(u64, u64), moves| {
        euclid::moves(a, b, |next| moves.to(next));
    });
    loop {
        input! { a: u64, b: u64 }
        if (a, b) == (0, 0) {
            break;
        }
        println!("{}", solver.outcome((a, b)).pick("A wins", "B wins"));
    }
}
