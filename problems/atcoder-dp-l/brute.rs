use proconio::input;
use snippets::{games::row_ends, solve::MinimaxSolver};

fn main() {
    input! { row: [i64] }
    let mut solver = MinimaxSolver::new(|&row: &&[i64], moves| {
        row_ends::moves(row, |rest, taken| moves.to(rest, taken));
    });
    println!("{}", solver.lead(&row[..]));
}
