use proconio::{input, marker::Usize1};
use snippets::solve::reroot;

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    // A subtree has an odd size when an even number of its root's branches have.
    let odd_branches = reroot(n, edges, |_| 0, |below, _| (below + 1) % 2, |a, b| a + b);
    let has_perfect_matching = odd_branches.iter().all(|&count: &u32| count == 1);
    println!(
        "{}",
        if has_perfect_matching {
            "Second"
        } else {
            "First"
        }
    );
}
