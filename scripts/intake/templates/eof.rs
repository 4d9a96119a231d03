use proconio::{input, is_stdin_empty};

fn solve() {
    input! { n: usize }
    println!("{n}");
}

fn main() {
    while !is_stdin_empty() {
        solve();
    }
}
