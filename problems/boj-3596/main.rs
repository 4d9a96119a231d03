use proconio::input;
use snippets::games::octal;

fn main() {
    input! { cells: u64 }
    // Safe crosses are the middles of blocks of three that do not overlap, and may jut out by one.
    let outcome = octal::small("0.007").outcome([cells + 2]);
    println!("{}", outcome.pick(1, 2));
}
