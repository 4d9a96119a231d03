use std::mem;

use proconio::{fastout, input, marker::Usize1};
use snippets::math::XorSet;

#[fastout]
fn main() {
    input! { n: usize, colours: [u8; n], edges: [(Usize1, Usize1); n - 1] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    // The root's parent is the spare vertex `n`.
    let (mut order, mut parents) = (vec![0], vec![n; n]);
    for index in 0..n {
        let vertex = order[index];
        for &next in &neighbours[vertex] {
            if next != parents[vertex] {
                parents[next] = vertex;
                order.push(next);
            }
        }
    }

    // `changes` holds what each move below a vertex does to the XOR of its children's values.
    let mut changes = vec![XorSet::new(); n + 1];
    let (mut values, mut of_children) = (vec![0; n], vec![0; n + 1]);
    for &vertex in order.iter().rev() {
        let mut options = mem::take(&mut changes[vertex]);
        if colours[vertex] == 0 {
            options.insert(0);
        }
        options.xor_all(of_children[vertex]);
        values[vertex] = options.mex();
        options.xor_all(values[vertex]);
        changes[parents[vertex]].merge(options);
        of_children[parents[vertex]] ^= values[vertex];
    }

    // What is left once the path to a vertex is black.
    let mut left = vec![values[0]; n + 1];
    for &vertex in &order {
        left[vertex] = left[parents[vertex]] ^ values[vertex] ^ of_children[vertex];
    }
    let winning =
        Vec::from_iter((0..n).filter(|&vertex| colours[vertex] == 0 && left[vertex] == 0));
    if winning.is_empty() {
        println!("-1");
    }
    for vertex in winning {
        println!("{}", vertex + 1);
    }
}
