use proconio::{fastout, input};
use snippets::games::staircase;

#[fastout]
fn main() {
    input! { games: [[u64]] }
    for stairs in games {
        // Balls on the lowest stair have left the game.
        let outcome = staircase::outcome(&stairs[1..]);
        println!("{}", outcome.pick("first", "second"));
    }
}
