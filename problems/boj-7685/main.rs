use proconio::input;
use snippets::{games::nim, Play};

fn main() {
    loop {
        input! { heaps: [u64] }
        if heaps.is_empty() {
            break;
        }
        println!("{}", nim::winning_moves(&heaps, Play::Normal).len());
    }
}
