use proconio::{input, marker::Usize1};
use snippets::math::{inverse_walsh_hadamard, mex, walsh_hadamard, Mod998244353 as Mod};

/// The values in no set order. A vertex is settled once all its successors are.
fn grundy_values(n: usize, edges: Vec<(usize, usize)>) -> Vec<usize> {
    let (mut predecessors, mut degrees) = (vec![Vec::new(); n], vec![0; n]);
    for (from, to) in edges {
        predecessors[to].push(from);
        degrees[from] += 1;
    }
    let (mut values, mut reached) = (Vec::new(), vec![Vec::new(); n]);
    let mut ready = Vec::from_iter((0..n).filter(|&vertex| degrees[vertex] == 0));
    while let Some(vertex) = ready.pop() {
        let value = mex(reached[vertex].iter().copied());
        values.push(value);
        for &before in &predecessors[vertex] {
            reached[before].push(value);
            if reached[before].len() == degrees[before] {
                ready.push(before);
            }
        }
    }
    values
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let mut counts = vec![Mod::new(0); 512];
    for value in grundy_values(n, edges) {
        counts[value] += 1;
    }
    walsh_hadamard(&mut counts);
    let mut chances = Vec::from_iter(counts.iter().map(|&point| 1 / (Mod::new(n + 1) - point)));
    inverse_walsh_hadamard(&mut chances);
    println!("{}", 1 - chances[0]);
}
