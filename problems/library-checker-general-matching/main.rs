use proconio::input;
use snippets::solve::GeneralMatching;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let pairs = GeneralMatching::new(n, edges).pairs();
    println!("{}", pairs.len());
    for (a, b) in pairs {
        println!("{a} {b}");
    }
}
