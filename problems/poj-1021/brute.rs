use itertools::iproduct;
use proconio::input;

type Cells = Vec<(i32, i32)>;

fn clusters(cells: Cells) -> Vec<Cells> {
    cells.into_iter().fold(Vec::new(), |clusters, (x, y)| {
        let is_beside = |&(a, b): &(i32, i32)| (a - x).abs() + (b - y).abs() == 1;
        let (joined, mut apart): (Vec<Cells>, _) = clusters
            .into_iter()
            .partition(|cells| cells.iter().any(is_beside));
        apart.push([joined.concat(), vec![(x, y)]].concat());
        apart
    })
}

/// Tries each way to turn `a` and lay its first cell on a cell of `b`.
fn are_congruent(a: &Cells, b: &Cells) -> bool {
    a.len() == b.len()
        && iproduct!(b, [1, -1], [1, -1], [false, true]).any(|(anchor, across, down, swaps)| {
            a.iter().all(|cell| {
                let (x, y) = (cell.0 - a[0].0, cell.1 - a[0].1);
                let (x, y) = if swaps { (y, x) } else { (x, y) };
                b.contains(&(anchor.0 + across * x, anchor.1 + down * y))
            })
        })
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { _size: (u32, u32), n: usize, first: [(i32, i32); n], second: [(i32, i32); n] }
        let mut unmatched = clusters(second);
        for cluster in clusters(first) {
            if let Some(twin) = unmatched
                .iter()
                .position(|other| are_congruent(&cluster, other))
            {
                unmatched.remove(twin);
            }
        }
        println!("{}", if unmatched.is_empty() { "YES" } else { "NO" });
    }
}
