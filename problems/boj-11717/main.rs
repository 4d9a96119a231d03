use proconio::{input, marker::Chars};
use snippets::solve::{GrundySolver, Rectangle};

fn main() {
    input! { height: usize, width: usize, board: [Chars; height] }
    let mut solver = GrundySolver::new(|region: &Rectangle, moves| {
        for (row, column) in region
            .cells()
            .filter(|&(row, column)| board[row][column] == '.')
        {
            let quarters = region
                .without_row(row)
                .map(|half| half.without_column(column));
            moves.split(quarters.into_iter().flatten());
        }
    });
    let outcome = solver.outcome(Rectangle::new(height, width));
    println!("{}", outcome.pick("First", "Second"));
}
