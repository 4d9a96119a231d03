use proconio::input;
use snippets::games::euclid;

fn main() {
    loop {
        input! { a: u64, b: u64 }
        if (a, b) == (0, 0) {
            break;
        }
        println!("{}", euclid::outcome(a, b).pick("A wins", "B wins"));
    }
}
