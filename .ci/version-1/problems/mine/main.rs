use proconio::input;
use snippets::games::nim;

fn main() {
    input! { n: u64 }
    let outcome = nim::outcome([n % 4]);
    println!("{}", outcome.pick("First", "Second"));
}
