use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    loop {
        input! { amounts: [u64] }
        if amounts.is_empty() {
            break;
        }
        input! { positions: [[u64]] }
        let mut solver = GrundySolver::new(|&heap: &u64, moves| {
            for take in amounts.iter().filter(|&&take| take <= heap) {
                moves.to(heap - take);
            }
        });
        let letter = |heaps| solver.sum(heaps).outcome().pick('W', 'L');
        println!("{}", String::from_iter(positions.iter().map(letter)));
    }
}
