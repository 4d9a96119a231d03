use itertools::iproduct;
use proconio::{input, marker::Bytes};
use snippets::solve::GrundySolver;
use std::cmp::Ordering::{Greater, Less};

/// A colour of the chessboard, and a set of its marked cells.
type Region = (usize, u128);

/// For each cell, the sets of cells in the four quarters between its diagonals.
fn quarters(cells: &[(usize, usize)]) -> Vec<[u128; 4]> {
    let around = |&(y, x): &(usize, usize)| {
        [
            (Less, Less),
            (Less, Greater),
            (Greater, Less),
            (Greater, Greater),
        ]
        .map(|sides| {
            let inside = cells.iter().enumerate().filter(|&(_, &(row, column))| {
                ((row + column).cmp(&(y + x)), (row + x).cmp(&(y + column))) == sides
            });
            inside.map(|(cell, _)| 1 << cell).sum()
        })
    };
    cells.iter().map(around).collect()
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { height: usize, width: usize, grid: [Bytes; height] }
        let mut marked = [Vec::new(), Vec::new()];
        for (y, x) in iproduct!(0..height, 0..width).filter(|&(y, x)| grid[y][x] == b'X') {
            marked[(y + x) % 2].push((y, x));
        }
        let parts = marked.map(|cells| quarters(&cells));
        let mut solver = GrundySolver::new(|&(colour, cells): &Region, moves| {
            for (cell, quarters) in parts[colour].iter().enumerate() {
                if cells >> cell & 1 == 1 {
                    let left = quarters.iter().map(|quarter| (colour, cells & quarter));
                    moves.label(cell).split(left.filter(|region| region.1 != 0));
                }
            }
        });
        let start = [0, 1].map(|colour| (colour, (1 << parts[colour].len()) - 1));
        println!("Case #{case}: {}", solver.winning_moves_in_sum(start).len());
    }
}
