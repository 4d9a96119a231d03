use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { heaps: [u64] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        (2..heap).step_by(2).for_each(|take| moves.to(heap - take));
        if heap % 2 == 1 {
            moves.to(0);
        }
    });
    println!(
        "{}",
        solver.sum(heaps).outcome().pick("koosaga", "cubelover")
    );
}
