use proconio::{fastout, input};
use snippets::math::{fibonacci_numbers, Digits};

#[fastout]
fn main() {
    input! { queries: [(u64, u64)] }
    // The state is how many places the first move can afford, and whether one of them holds a 1.
    let mut wins = Digits::Zeckendorf.counter(
        |&(places, found): &(usize, bool), place, digit| (places, found || digit && place < places),
        |&(_, found)| found,
    );
    for (limit, largest) in queries {
        let places = fibonacci_numbers().partition_point(|&term| term <= limit);
        println!("{}", wins.count_below(largest, (places, false)));
    }
}
