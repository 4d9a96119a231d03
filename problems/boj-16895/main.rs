use proconio::input;
use snippets::{games::nim, Play};

fn main() {
    input! { heaps: [u64] }
    println!("{}", nim::winning_moves(&heaps, Play::Normal).len());
}
