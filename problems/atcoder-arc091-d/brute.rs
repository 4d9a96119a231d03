use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { n: usize, heaps: [(u64, u64); n] }
    let mut solver = GrundySolver::new(|&(heap, k): &(u64, u64), moves| {
        (1..=heap / k).for_each(|take| moves.to((heap - take, k)));
    });
    println!("{}", solver.sum(heaps).outcome().pick("Takahashi", "Aoki"));
}
