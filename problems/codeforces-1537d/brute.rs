use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { numbers: [u64] }
    let mut solver = OutcomeSolver::new(Play::Normal, |&n: &u64, moves| {
        for divisor in (2..n).filter(|divisor| n % divisor == 0) {
            moves.to(n - divisor);
        }
    });
    for n in numbers {
        println!("{}", solver.outcome(n).pick("Alice", "Bob"));
    }
}
