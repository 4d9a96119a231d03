use itertools::Itertools;
use proconio::{input, marker::Usize1};
use snippets::solve::reroot;
use std::array;

/// The XOR of the presents at each depth modulo `2 * k`.
type Levels = [u32; 40];

fn main() {
    input! { n: usize, k: usize, edges: [(Usize1, Usize1); n - 1], presents: [u32; n] }
    let alone =
        |vertex: usize| array::from_fn(|depth| if depth == 0 { presents[vertex] } else { 0 });
    let lift = |&(mut levels): &Levels, _| {
        levels[..2 * k].rotate_right(1);
        levels
    };
    let merge = |a: &Levels, b: &Levels| array::from_fn(|depth| a[depth] ^ b[depth]);
    let mut wins = reroot(n, edges, alone, lift, merge)
        .into_iter()
        .map(|levels| {
            let nim_sum = levels[k..2 * k].iter().fold(0, |sum, level| sum ^ level);
            u8::from(nim_sum != 0)
        });
    println!("{}", wins.join(" "));
}
