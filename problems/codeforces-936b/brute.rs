use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, _m: usize, targets: [[Usize1]; n], start: Usize1 }
    // One walk to each vertex that can be reached in exactly this many moves. A walk of more than
    // 2n moves has an even cycle, which can be left out or repeated at will.
    let mut walks = vec![(start, vec![start + 1])];
    for moves in 0..=2 * n {
        let stuck = walks.iter().find(|(at, _)| targets[*at].is_empty());
        if let (1, Some((_, walk))) = (moves % 2, stuck) {
            println!("Win\n{}", walk.iter().join(" "));
            return;
        }
        let longer = walks.iter().flat_map(|(at, walk)| {
            targets[*at]
                .iter()
                .map(move |&next| (next, [walk, &[next + 1][..]].concat()))
        });
        walks = longer.unique_by(|&(at, _)| at).collect();
    }
    println!("{}", if walks.is_empty() { "Lose" } else { "Draw" });
}
