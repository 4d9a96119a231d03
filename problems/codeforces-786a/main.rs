use itertools::Itertools;
use proconio::input;
use snippets::solve::Retrograde;
use snippets::{Play, Side};

fn main() {
    input! { n: usize, rick: [usize], morty: [usize] }
    let steps = |side: Side| side.pick(&rick, &morty);
    let games = Retrograde::partisan(
        Play::Normal,
        n,
        |side, cell| if cell == 0 { 0 } else { steps(side).len() },
        |side, cell, before| {
            for &step in steps(side) {
                before.add(if step <= cell {
                    cell - step
                } else {
                    cell + n - step
                });
            }
        },
    );
    for game in games {
        let mut words = (1..n).map(|cell| game.verdict(cell).pick("Win", "Lose", "Loop"));
        println!("{}", words.join(" "));
    }
}
