use std::fmt::Display;

use proconio::input;

fn solve() -> impl Display {
    input! { n: usize }
    n
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        println!("Case #{case}: {}", solve());
    }
}
