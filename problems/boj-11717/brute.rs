use itertools::iproduct;
use proconio::{input, marker::Bytes};
use snippets::{solve::OutcomeSolver, Play};

const WALL: u8 = b'#';

fn main() {
    input! { height: usize, width: usize, board: [Bytes; height] }
    let mut solver = OutcomeSolver::new(Play::Normal, |board: &Vec<Vec<u8>>, moves| {
        for (row, column) in iproduct!(0..height, 0..width).filter(|&(y, x)| board[y][x] == b'.') {
            let mut next = board.clone();
            for (down, across) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
                let (mut y, mut x) = (row, column);
                while y < height && x < width && board[y][x] != WALL {
                    next[y][x] = WALL;
                    (y, x) = (y.wrapping_add_signed(down), x.wrapping_add_signed(across));
                }
            }
            moves.to(next);
        }
    });
    println!("{}", solver.outcome(board).pick("First", "Second"));
}
