use itertools::iproduct;
use proconio::{input, marker::Bytes};
use snippets::{solve::OutcomeSolver, Play};

const FILLED: u8 = b'o';

/// The grid after a move, or `None` if the move reaches a radioactive cell.
fn fill(grid: &[Vec<u8>], from: (usize, usize), step: (isize, isize)) -> Option<Vec<Vec<u8>>> {
    let mut next = grid.to_vec();
    for (down, across) in [step, (-step.0, -step.1)] {
        let (mut y, mut x) = from;
        while y < grid.len() && x < grid[y].len() && grid[y][x] != FILLED {
            if grid[y][x] == b'#' {
                return None;
            }
            next[y][x] = FILLED;
            (y, x) = (y.wrapping_add_signed(down), x.wrapping_add_signed(across));
        }
    }
    Some(next)
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { height: usize, width: usize, grid: [Bytes; height] }
        let mut solver = OutcomeSolver::new(Play::Normal, |grid: &Vec<Vec<u8>>, moves| {
            let empty = iproduct!(0..height, 0..width).filter(|&(y, x)| grid[y][x] == b'.');
            let safe = iproduct!(empty, [(0, 1), (1, 0)])
                .filter_map(|(from, step)| fill(grid, from, step));
            safe.for_each(|next| moves.to(next));
        });
        println!("Case #{case}: {}", solver.winning_moves(grid).len());
    }
}
