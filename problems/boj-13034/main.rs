use proconio::input;
use snippets::games::octal;

fn main() {
    input! { vertices: u64 }
    // A segment uses up two vertices and parts the rest into two polygons that never meet again.
    // That is Dawson's Kayles.
    let outcome = octal::small("0.07").outcome([vertices]);
    println!("{}", outcome.pick(1, 2));
}
