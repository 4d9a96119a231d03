use itertools::Itertools;
use proconio::{fastout, input, marker::Bytes};
use snippets::solve::MatchingGame;

#[fastout]
fn main() {
    input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let cells = maze.concat();
    let open = || cells.iter().positions(|&cell| cell == b'.');
    let across = open()
        .filter(|cell| cell % columns > 0)
        .map(|cell| (cell, cell - 1));
    let up = open()
        .filter(|&cell| cell >= columns)
        .map(|cell| (cell, cell - columns));
    let steps = across.chain(up).filter(|&(_, next)| cells[next] == b'.');
    let game = MatchingGame::new(cells.len(), steps);
    let starts: Vec<usize> = open()
        .filter(|&cell| game.outcome(cell).is_loss())
        .collect();
    println!("{}", if starts.is_empty() { "LOSE" } else { "WIN" });
    for cell in starts {
        println!("{} {}", cell / columns + 1, cell % columns + 1);
    }
}
