use std::collections::BTreeSet;

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// What the search can return, each with a number of leaves that it visits on the way.
fn runs(
    children: &[Vec<usize>],
    values: &[i32],
    vertex: usize,
    alpha: i32,
    beta: i32,
) -> BTreeSet<(i32, u32)> {
    let own = &children[vertex];
    if own.is_empty() {
        return BTreeSet::from([(values[vertex], 1)]);
    }
    let mut finished = BTreeSet::new();
    for order in own.iter().permutations(own.len()) {
        let mut running = BTreeSet::from([(alpha, 0)]);
        for &child in order {
            for (alpha, leaves) in std::mem::take(&mut running) {
                for (result, more) in runs(children, values, child, -beta, -alpha) {
                    if -result >= beta {
                        finished.insert((-result, leaves + more));
                    } else {
                        running.insert((alpha.max(-result), leaves + more));
                    }
                }
            }
        }
        finished.extend(running);
    }
    finished
}

fn main() {
    input! { n: usize, values: [i32; n], children: [[Usize1]; n] }
    let all = runs(&children, &values, 0, -i32::MAX, i32::MAX);
    let leaves = all.iter().map(|run| run.1).sorted().collect_vec();
    println!("{} {}", leaves[0], leaves[leaves.len() - 1]);
}
