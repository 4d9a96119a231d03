use std::collections::HashMap;

use proconio::{input, marker::Usize1};

type Edges = Vec<(usize, usize)>;

fn standing(mut edges: Edges, pins: usize) -> Edges {
    let mut held = (1u128 << pins) - 1;
    for _ in 0..edges.len() {
        for (a, b) in &edges {
            if (held >> a | held >> b) & 1 == 1 {
                held |= 1 << a | 1 << b;
            }
        }
    }
    edges.retain(|(a, _)| held >> a & 1 == 1);
    edges
}

fn wins(edges: Edges, pins: usize, known: &mut HashMap<Edges, bool>) -> bool {
    if let Some(&result) = known.get(&edges) {
        return result;
    }
    let result = (0..edges.len()).any(|cut| {
        let rest = [&edges[..cut], &edges[cut + 1..]].concat();
        !wins(standing(rest, pins), pins, known)
    });
    known.insert(edges, result);
    result
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let results = (1..=n).map(|pins| wins(edges.clone(), pins, &mut HashMap::new()));
    println!(
        "{}",
        String::from_iter(results.map(|wins| if wins { '1' } else { '2' }))
    );
}
