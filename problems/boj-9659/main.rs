use proconio::input;
use snippets::games::subtraction;

fn main() {
    input! { stones: u64 }
    let outcome = subtraction::small([1, 3]).outcome([stones]);
    println!("{}", outcome.pick("SK", "CY"));
}
