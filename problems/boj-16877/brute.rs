use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { heaps: [u64] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        let (mut take, mut next) = (1, 2);
        while take <= heap {
            moves.to(heap - take);
            (take, next) = (next, take + next);
        }
    });
    println!(
        "{}",
        solver.sum(heaps).outcome().pick("koosaga", "cubelover")
    );
}
