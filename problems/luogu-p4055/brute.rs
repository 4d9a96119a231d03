use std::collections::BTreeSet;

use itertools::iproduct;
use proconio::{input, marker::Bytes};
use snippets::{solve::OutcomeSolver, Play};

type Cell = (usize, usize);

fn main() {
    input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let is_open = |&(row, column): &Cell| maze[row - 1][column - 1] == b'.';
    let open: BTreeSet<Cell> = iproduct!(1..=rows, 1..=columns).filter(is_open).collect();
    let mut solver = OutcomeSolver::new(
        Play::Normal,
        |(token, free): &(Cell, BTreeSet<Cell>), moves| {
            let rest = free - &BTreeSet::from([*token]);
            let is_adjacent =
                |next: &&Cell| next.0.abs_diff(token.0) + next.1.abs_diff(token.1) == 1;
            rest.iter()
                .filter(is_adjacent)
                .for_each(|&next| moves.to((next, rest.clone())));
        },
    );
    let mut starts = open.clone();
    starts.retain(|&start| solver.outcome((start, open.clone())).is_loss());
    println!("{}", if starts.is_empty() { "LOSE" } else { "WIN" });
    for (row, column) in starts {
        println!("{row} {column}");
    }
}
