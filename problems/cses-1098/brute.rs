use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { games: [[u64]] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        (1..=heap.min(3)).for_each(|take| moves.to(heap - take));
    });
    for heaps in games {
        println!("{}", solver.sum(heaps).outcome().pick("first", "second"));
    }
}
