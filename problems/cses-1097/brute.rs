use proconio::input;
use snippets::{games::row_ends, solve::MinimaxSolver};

fn main() {
    input! { n: usize, row: [i64; n] }
    // Only the first player's numbers score, so the lead is that player's total.
    let mut solver = MinimaxSolver::new(|&(row, is_first): &(&[i64], bool), moves| {
        row_ends::moves(row, |rest, taken| {
            moves.to((rest, !is_first), if is_first { taken } else { 0 });
        });
    });
    println!("{}", solver.lead((&row[..], true)));
}
