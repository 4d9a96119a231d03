use proconio::input;
use snippets::{games::k_fibonacci_nim, Play};

fn main() {
    input! { cases: [(u64, u64)] }
    for (case, (n, k)) in (1..).zip(cases) {
        match k_fibonacci_nim::winning_move(n, n - 1, k, Play::Normal) {
            Some((left, _)) => println!("Case {case}: {}", n - left),
            None => println!("Case {case}: lose"),
        }
    }
}
