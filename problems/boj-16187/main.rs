use proconio::{fastout, input};
use snippets::games::octal::Octal;

#[fastout]
fn main() {
    input! { polygons: [u64] }
    // Touching a segment loses at once, so a move uses up two vertices and splits the rest.
    let mut game = Octal::dawsons_kayles();
    for vertices in polygons {
        println!("{}", game.outcome([vertices]).pick("First", "Second"));
    }
}
