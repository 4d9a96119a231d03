use proconio::input;
use snippets::games::octal::Octal;

fn main() {
    input! { vertices: u64 }
    // A segment uses up two vertices and parts the rest into two polygons that never meet again.
    let outcome = Octal::dawsons_kayles().outcome([vertices]);
    println!("{}", outcome.pick(1, 2));
}
