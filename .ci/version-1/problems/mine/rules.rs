//! The game's rules, for `nimkit explore`. Replace the moves below with the problem's.

use snippets::solve::survey::{Moves, Survey};
use snippets::Play;

/// Lists each move with `moves.to(next)`, or with `moves.split([left, right])` if it leaves parts
/// that are played side by side. A position that ends the game lists none.
fn rules(n: u64, moves: &mut Moves<u64>) {
    for take in 1..=n.min(3) {
        moves.to(n - take);
    }
}

fn main() {
    // `Play::Normal`: the last move wins. `Play::Misere`: the last move loses.
    // If a position holds more than the input, such as the last move, use `table_from`.
    let survey = Survey::new(Play::Normal, |&n, moves| rules(n, moves));
    print!("{}", survey.table(0..=1000));
}
