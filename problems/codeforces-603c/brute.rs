use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { n: usize, k: u64, heaps: [u64; n] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        if heap > 0 {
            moves.to(heap - 1);
            if heap % 2 == 0 {
                moves.split((0..k).map(|_| heap / 2));
            }
        }
    });
    println!("{}", solver.sum(heaps).outcome().pick("Kevin", "Nicky"));
}
