use proconio::{fastout, input};
use snippets::Outcome;

#[fastout]
fn main() {
    input! { numbers: [u64] }
    for n in numbers {
        // From a power of two both players must halve, and whoever faces 2 loses.
        let halves_to_a_loss = n.is_power_of_two() && n.ilog2() % 2 == 1;
        let outcome = Outcome::win_if(n % 2 == 0 && !halves_to_a_loss);
        println!("{}", outcome.pick("Alice", "Bob"));
    }
}
