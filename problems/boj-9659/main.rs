use proconio::input;
use snippets::games::subtraction::Subtraction;

fn main() {
    input! { stones: u64 }
    let outcome = Subtraction::new([1, 3]).outcome([stones]);
    println!("{}", outcome.pick("SK", "CY"));
}
