use proconio::{fastout, input};
use snippets::{games::grundy, Outcome};

/// Not proved for all heaps, but checked by a table up to this problem's limit of 10^6.
const LAST_LOST: u64 = 1222;

#[fastout]
fn main() {
    input! { games: [u64] }
    let mut game = grundy::small();
    for coins in games {
        let outcome = Outcome::win_if(coins > LAST_LOST || game.outcome([coins]).is_win());
        println!("{}", outcome.pick("first", "second"));
    }
}
