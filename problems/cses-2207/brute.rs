use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { games: [u64] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        for part in (1..heap).take_while(|&part| part < heap - part) {
            moves.split([part, heap - part]);
        }
    });
    for coins in games {
        println!("{}", solver.outcome(coins).pick("first", "second"));
    }
}
