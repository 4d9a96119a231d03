use itertools::Itertools;
use proconio::{fastout, input, marker::Usize1};
use snippets::{solve::Arena, Side};

const ANN: Side = Side::Left;
const BILLY: Side = Side::Right;

#[fastout]
fn main() {
    input! { hers: usize, his: usize, vertices: [(u8, [Usize1]); hers + his] }
    let owners = (0..hers + his).map(|vertex| if vertex < hers { ANN } else { BILLY });
    let edges = (0..)
        .zip(&vertices)
        .flat_map(|(from, (_, next))| next.iter().map(move |&to| (from, to)));
    let green = vertices.iter().positions(|&(colour, _)| colour == 1);
    let starts = Arena::new(owners, edges).buchi(ANN, green).vertices();
    println!("{}", starts.len());
    for start in starts {
        println!("{}", start + 1);
    }
}
