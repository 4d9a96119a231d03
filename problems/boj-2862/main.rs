use proconio::input;
use snippets::{games::fibonacci_nim, Play};

fn main() {
    input! { heap: u64 }
    let least = fibonacci_nim::winning_move(heap, heap, Play::Normal);
    let (left, _) = least.expect("taking everything wins");
    println!("{}", heap - left);
}
