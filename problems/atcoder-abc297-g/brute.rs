use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { n: usize, least: u64, most: u64, heaps: [u64; n] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        (least..=most.min(heap)).for_each(|take| moves.to(heap - take));
    });
    println!("{}", solver.sum(heaps).outcome().pick("First", "Second"));
}
