use proconio::{fastout, input};
use snippets::games::octal;

#[fastout]
fn main() {
    input! { polygons: [u64] }
    // Touching a segment loses at once, so a move uses up two vertices and splits the rest.
    let mut dawsons_kayles = octal::small("0.07");
    for vertices in polygons {
        let outcome = dawsons_kayles.outcome([vertices]);
        println!("{}", outcome.pick("First", "Second"));
    }
}
