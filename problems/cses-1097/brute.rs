use proconio::input;
use snippets::solve::MinimaxSolver;

fn main() {
    input! { n: usize, row: [i64; n] }
    // Only the first player's numbers score, so the lead is that player's total.
    let mut solver = MinimaxSolver::new(|&(row, is_first): &(&[i64], bool), moves| {
        for (&taken, rest) in [row.split_first(), row.split_last()].into_iter().flatten() {
            moves.to((rest, !is_first), if is_first { taken } else { 0 });
        }
    });
    println!("{}", solver.lead((&row[..], true)));
}
