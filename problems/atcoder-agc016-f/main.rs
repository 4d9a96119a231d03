use std::iter::successors;

use proconio::{input, marker::Usize1};
use snippets::math::Mod1000000007 as Mod;

fn members(set: usize) -> impl Iterator<Item = usize> {
    let rests = successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest > 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let mut targets = vec![0usize; n];
    for &(from, to) in &edges {
        targets[from] |= 1 << to;
    }
    let powers_of_two =
        Vec::from_iter((0..=edges.len()).map(|count| Mod::new(2).pow(count as u64)));
    let sizes = Vec::from_iter((0..1usize << n).map(|set| set.count_ones() as u8));
    let edges_into = |set: usize, from: usize| usize::from(sizes[targets[from] & set]);
    let keeps_tokens_together = |set: &usize| matches!(set & 3, 0 | 3);

    // For each set of vertices, the choices of edges within it that give the tokens equal values.
    let mut equal = vec![Mod::new(0); 1 << n];
    equal[0] = Mod::new(1);
    for set in (1..1 << n).filter(keeps_tokens_together) {
        let subsets = successors(Some(set), |&part| {
            Some((part - 1) & set).filter(|&next| next > 0)
        });
        for zeros in subsets.filter(keeps_tokens_together) {
            let rest = set ^ zeros;
            let free: usize = members(zeros).map(|from| edges_into(rest, from)).sum();
            let needed = members(rest).map(|from| Mod::new((1u32 << edges_into(zeros, from)) - 1));
            let ways = equal[rest] * powers_of_two[free] * needed.product::<Mod>();
            equal[set] += ways;
        }
    }
    println!("{}", powers_of_two[edges.len()] - equal[(1 << n) - 1]);
}
