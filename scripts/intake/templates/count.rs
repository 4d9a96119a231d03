use proconio::input;

fn solve() {
    input! { n: usize }
    println!("{n}");
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        solve();
    }
}
