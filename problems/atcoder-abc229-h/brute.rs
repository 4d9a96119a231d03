use proconio::{input, marker::Bytes};
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { n: usize, board: [Bytes; n] }
    let mut solver = OutcomeSolver::new(Play::Normal, |(mover, cells): &(u8, Vec<u8>), moves| {
        let enemy = if *mover == b'W' { b'B' } else { b'W' };
        for at in 0..n * n {
            let mut next = cells.clone();
            if cells[at] == enemy {
                next[at] = b'.';
            } else if cells[at] == *mover && at >= n && cells[at - n] == b'.' {
                next.swap(at, at - n);
            } else {
                continue;
            }
            moves.to((enemy, next));
        }
    });
    println!(
        "{}",
        solver
            .outcome((b'W', board.concat()))
            .pick("Takahashi", "Snuke")
    );
}
