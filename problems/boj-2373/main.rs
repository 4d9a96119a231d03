use proconio::input;
use snippets::{games::fibonacci_nim, Play};

fn main() {
    input! { heap: u64 }
    match fibonacci_nim::winning_move(heap, heap - 1, Play::Normal) {
        Some((left, _)) => println!("{}", heap - left),
        None => println!("-1"),
    }
}
