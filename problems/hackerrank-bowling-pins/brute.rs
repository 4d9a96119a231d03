use proconio::{input, marker::Bytes};
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { cases: [(usize, Bytes)] }
    let mut solver = OutcomeSolver::new(Play::Normal, |row: &Vec<u8>, moves| {
        for pins in [&b"I"[..], b"II"] {
            for first in (0..row.len()).filter(|&first| row[first..].starts_with(pins)) {
                let mut next = row.clone();
                next[first..first + pins.len()].fill(b'X');
                moves.to(next);
            }
        }
    });
    for (_, row) in cases {
        println!("{}", solver.outcome(row).pick("WIN", "LOSE"));
    }
}
