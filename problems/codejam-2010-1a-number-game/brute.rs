use itertools::iproduct;
use proconio::input;
use snippets::{games::euclid, solve::OutcomeSolver, Play};

fn main() {
    input! { cases: usize, ranges: [(u64, u64, u64, u64); cases] }
    let mut solver = OutcomeSolver::new(Play::Misere, |&(a, b): &(u64, u64), moves| {
        euclid::moves(a, b, |next| moves.to(next));
    });
    for (case, (a1, a2, b1, b2)) in (1..).zip(ranges) {
        let won = iproduct!(a1..=a2, b1..=b2).filter(|pair| solver.outcome(pair).is_win());
        println!("Case #{case}: {}", won.count());
    }
}
