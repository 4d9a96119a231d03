use proconio::{input, marker::Usize1};

/// From B's worst to B's best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Never,
    AWins,
    BWins,
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    // A's tastes are the reverse of B's, so A takes the least result and B the greatest.
    // Play that is still going after all these rounds is endless.
    let (mut a_starts, mut b_starts) = (vec![End::Never; n], vec![End::Never; n]);
    for _ in 0..4 * n {
        for vertex in 0..n {
            let next = || {
                edges
                    .iter()
                    .filter(|edge| edge.0 == vertex)
                    .map(|edge| edge.1)
            };
            a_starts[vertex] = next().map(|to| b_starts[to]).min().unwrap_or(End::BWins);
            b_starts[vertex] = next().map(|to| a_starts[to]).max().unwrap_or(End::AWins);
        }
    }
    for (ends, letters) in [(a_starts, ['D', 'W', 'L']), (b_starts, ['D', 'L', 'W'])] {
        println!(
            "{}",
            String::from_iter(ends.iter().map(|&end| letters[end as usize]))
        );
    }
}
