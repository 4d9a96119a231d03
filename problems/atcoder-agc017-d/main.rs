use proconio::{input, marker::Usize1};
use snippets::games::hackenbush;

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    println!("{}", hackenbush::outcome(&edges).pick("Alice", "Bob"));
}
