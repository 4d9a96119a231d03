use itertools::iproduct;
use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { pairs: [(u64, u64)] }
    let mut solver = GrundySolver::new(|&(a, b): &(u64, u64), moves| {
        iproduct!(0..a, 0..b).for_each(|(x, y)| moves.split([(x, b), (a, y), (x, y)]));
    });
    for pair in pairs {
        println!("{}", solver.grundy(pair));
    }
}
