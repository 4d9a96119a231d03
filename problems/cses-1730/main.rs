use proconio::{fastout, input};
use snippets::games::nim;

#[fastout]
fn main() {
    input! { games: [[u64]] }
    for heaps in games {
        println!("{}", nim::outcome(heaps).pick("first", "second"));
    }
}
