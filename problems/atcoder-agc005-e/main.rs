use proconio::{input, marker::Usize1};

/// Each vertex with its parent and its depth, parents first. The root is its own parent.
fn walk(edges: &[(usize, usize)], root: usize) -> Vec<(usize, usize, usize)> {
    let mut neighbours = vec![Vec::new(); edges.len() + 1];
    for &(a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut order = vec![(root, root, 0)];
    for index in 0..neighbours.len() {
        let (vertex, parent, depth) = order[index];
        let children = neighbours[vertex].iter().filter(|&&next| next != parent);
        order.extend(children.map(|&child| (child, vertex, depth + 1)));
    }
    order
}

fn main() {
    input! {
        n: usize, runner: Usize1, chaser: Usize1,
        red: [(Usize1, Usize1); n - 1], blue: [(Usize1, Usize1); n - 1],
    }
    let (mut above, mut depths) = (vec![0; n], vec![0; n]);
    for (vertex, parent, depth) in walk(&blue, chaser) {
        (above[vertex], depths[vertex]) = (parent, depth);
    }
    let is_short = |a: usize, b: usize| {
        let is_below = |low: usize, high: usize| above[low] == high || above[above[low]] == high;
        above[a] == above[b] || is_below(a, b) || is_below(b, a)
    };

    let mut is_safe = vec![false; n];
    is_safe[runner] = true;
    let mut deepest = depths[runner];
    for (vertex, parent, steps) in walk(&red, runner).into_iter().skip(1) {
        if is_safe[parent] && !is_short(parent, vertex) {
            println!("-1");
            return;
        }
        if is_safe[parent] && steps < depths[vertex] {
            is_safe[vertex] = true;
            deepest = deepest.max(depths[vertex]);
        }
    }
    println!("{}", 2 * deepest);
}
