use itertools::iproduct;
use proconio::{input, marker::Bytes};
use rustc_hash::FxHashMap;

const FILLED: u8 = b'o';

type Grid = Vec<Vec<u8>>;

fn winning_moves(grid: &Grid, memo: &mut FxHashMap<Grid, usize>) -> usize {
    if let Some(&known) = memo.get(grid) {
        return known;
    }
    let (height, width) = (grid.len(), grid[0].len());
    let mut count = 0;
    for (row, column) in iproduct!(0..height, 0..width).filter(|&(y, x)| grid[y][x] == b'X') {
        let mut next = grid.clone();
        for (down, across) in iproduct!([-1, 1], [-1, 1]) {
            let (mut y, mut x) = (row, column);
            while y < height && x < width && grid[y][x] != FILLED {
                next[y][x] = FILLED;
                y = y.wrapping_add_signed(down);
                x = x.wrapping_add_signed(across);
            }
        }
        count += usize::from(winning_moves(&next, memo) == 0);
    }
    memo.insert(grid.clone(), count);
    count
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { height: usize, _width: usize, grid: [Bytes; height] }
        println!(
            "Case #{case}: {}",
            winning_moves(&grid, &mut FxHashMap::default())
        );
    }
}
