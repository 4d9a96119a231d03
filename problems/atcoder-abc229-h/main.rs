use itertools::Itertools;
use proconio::{input, marker::Bytes};
use snippets::{solve::PartisanSolver, Side};

fn main() {
    input! { n: usize, board: [Bytes; n] }
    let mut solver = PartisanSolver::new(|column: &Vec<u8>, moves| {
        for row in column.iter().positions(|&cell| cell != b'.') {
            let owner = if column[row] == b'W' {
                Side::Left
            } else {
                Side::Right
            };
            let mut next = column.clone();
            next[row] = b'.';
            moves.to(!owner, next.clone());
            if row > 0 && column[row - 1] == b'.' {
                next[row - 1] = column[row];
                moves.to(owner, next);
            }
        }
    });
    let columns = (0..n).map(|column| Vec::from_iter(board.iter().map(|row| row[column])));
    println!(
        "{}",
        solver
            .sum(columns)
            .outcome(Side::Left)
            .pick("Takahashi", "Snuke")
    );
}
