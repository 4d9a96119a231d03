use itertools::iproduct;
use proconio::{input, marker::Bytes};
use rustc_hash::FxHashMap;

type Board = Vec<Vec<u8>>;

fn wins(board: Board, memo: &mut FxHashMap<Board, bool>) -> bool {
    if let Some(&known) = memo.get(&board) {
        return known;
    }
    let mut squares = iproduct!(0..board.len(), 0..board[0].len());
    let (row, column) = squares.clone().find(|&(y, x)| board[y][x] == b'K').unwrap();
    let won = squares.any(|(y, x)| {
        if board[y][x] != b'.' || y.abs_diff(row) > 1 || x.abs_diff(column) > 1 {
            return false;
        }
        let mut next = board.clone();
        (next[row][column], next[y][x]) = (b'#', b'K');
        !wins(next, memo)
    });
    memo.insert(board, won);
    won
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { height: usize, _width: usize, board: [Bytes; height] }
        let won = wins(board, &mut FxHashMap::default());
        println!("Case #{case}: {}", if won { 'A' } else { 'B' });
    }
}
