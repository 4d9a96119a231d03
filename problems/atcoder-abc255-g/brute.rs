use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { n: usize, m: usize, heaps: [u64; n], bans: [(u64, u64); m] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        for take in (1..=heap).filter(|&take| !bans.contains(&(heap, take))) {
            moves.to(heap - take);
        }
    });
    println!("{}", solver.sum(heaps).outcome().pick("Takahashi", "Aoki"));
}
