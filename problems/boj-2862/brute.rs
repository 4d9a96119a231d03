use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { heap: i64 }
    let mut solver = OutcomeSolver::new(Play::Normal, |&(left, limit): &(i64, i64), moves| {
        for take in 1..=limit.min(left) {
            moves.label(take).to((left - take, 2 * take));
        }
    });
    let winning = solver.winning_moves((heap, heap));
    println!("{}", winning[0].label);
}
