use itertools::{iproduct, Itertools};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let won = edges.into_iter().powerset().filter(|kept| {
        let mut wins = [[false; 15]; 15];
        for (a, b) in iproduct!((0..n).rev(), (0..n).rev()) {
            wins[a][b] = kept
                .iter()
                .any(|&(from, to)| from == a && !wins[to][b] || from == b && !wins[a][to]);
        }
        wins[0][1]
    });
    println!("{}", won.count());
}
