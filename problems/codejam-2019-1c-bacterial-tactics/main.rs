use proconio::{input, marker::Chars};
use snippets::solve::{GrundySolver, Rectangle};

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { height: usize, width: usize, grid: [Chars; height] }
        // A line's label is the number of cells from which it can be filled.
        let mut solver = GrundySolver::new(|region: &Rectangle, moves| {
            if region.is_empty() {
                return;
            }
            for row in region.rows() {
                if region.columns().all(|column| grid[row][column] == '.') {
                    moves
                        .label(region.columns().len())
                        .split(region.without_row(row));
                }
            }
            for column in region.columns() {
                if region.rows().all(|row| grid[row][column] == '.') {
                    moves
                        .label(region.rows().len())
                        .split(region.without_column(column));
                }
            }
        });
        let lines = solver.winning_moves(Rectangle::new(height, width));
        let openings: usize = lines.iter().map(|line| line.label).sum();
        println!("Case #{case}: {openings}");
    }
}
