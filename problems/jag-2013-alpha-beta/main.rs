use proconio::{input, marker::Usize1};
use rustc_hash::FxHashMap;

const INFINITY: i32 = 10_001;

/// The fewest and the most leaves.
type Cost = (u32, u32);

struct Tree {
    children: Vec<Vec<usize>>,
    values: Vec<i32>,
    costs: FxHashMap<(usize, u8, i32, i32), Cost>,
}

impl Tree {
    /// Gives each inner vertex from `vertex` down its negamax value.
    fn evaluate(&mut self, vertex: usize) -> i32 {
        let children = self.children[vertex].clone();
        if let Some(best) = children.iter().map(|&child| -self.evaluate(child)).max() {
            self.values[vertex] = best;
        }
        self.values[vertex]
    }

    /// What it costs to finish `vertex`, where `visited` has a bit for each child that is done.
    fn cost(&mut self, vertex: usize, visited: u8, alpha: i32, beta: i32) -> Cost {
        let count = self.children[vertex].len();
        if count == 0 {
            return (1, 1);
        }
        if alpha >= beta || visited.count_ones() as usize == count {
            return (0, 0);
        }
        let key = (vertex, visited, alpha, beta);
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }
        let (mut fewest, mut most) = (u32::MAX, 0);
        for next in (0..count).filter(|next| visited >> next & 1 == 0) {
            let child = self.children[vertex][next];
            let first = self.cost(child, 0, -beta, -alpha);
            let raised = alpha.max(-self.values[child]);
            let rest = self.cost(vertex, visited | 1 << next, raised, beta);
            fewest = fewest.min(first.0 + rest.0);
            most = most.max(first.1 + rest.1);
        }
        self.costs.insert(key, (fewest, most));
        (fewest, most)
    }
}

fn main() {
    input! { n: usize, values: [i32; n], children: [[Usize1]; n] }
    let mut tree = Tree {
        children,
        values,
        costs: FxHashMap::default(),
    };
    tree.evaluate(0);
    let (fewest, most) = tree.cost(0, 0, -INFINITY, INFINITY);
    println!("{fewest} {most}");
}
