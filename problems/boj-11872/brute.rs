use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { heaps: [u64] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        (0..heap).for_each(|to| moves.to(to));
        (1..heap).for_each(|part| moves.split([part, heap - part]));
    });
    println!(
        "{}",
        solver.sum(heaps).outcome().pick("koosaga", "cubelover")
    );
}
