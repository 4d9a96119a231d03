use proconio::input;
use snippets::games::subtraction;

fn main() {
    input! { stones: u64 }
    // The table stops as soon as it proves its period, which is 7.
    let outcome = subtraction::small([1, 3, 4]).outcome([stones]);
    println!("{}", outcome.pick("SK", "CY"));
}
