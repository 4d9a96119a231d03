use proconio::input;
use snippets::Outcome;

fn main() {
    input! { n: u64, m: u64 }
    // An even box splits into two odd ones, and an odd box never does.
    let outcome = Outcome::win_if(n % 2 == 0 || m % 2 == 0);
    println!("{}", outcome.pick("A", "B"));
}
