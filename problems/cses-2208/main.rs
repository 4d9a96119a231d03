use proconio::{fastout, input};
use snippets::Outcome;

#[fastout]
fn main() {
    input! { games: [[u64]] }
    for heaps in games {
        // Taking from each odd heap leaves all even, and every reply spoils that.
        let outcome = Outcome::win_if(heaps.iter().any(|heap| heap % 2 == 1));
        println!("{}", outcome.pick("first", "second"));
    }
}
