use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn score(row: &[usize], numbers: &[u64], is_alice: bool) -> u64 {
    if let [card] = row {
        return numbers[*card];
    }
    let (left, right) = row.split_at(row.len() / 2);
    let [left, right] = [left, right].map(|half| score(half, numbers, !is_alice));
    if is_alice {
        left.max(right)
    } else {
        left.min(right)
    }
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { cards: usize, most: u64, levels: u32, row: [Usize1; 1 << levels] }
        let assignments = (0..cards).map(|_| 1..=most).multi_cartesian_product();
        let total: u64 = assignments.map(|numbers| score(&row, &numbers, true)).sum();
        println!("Case #{case}: {}", total % 1_000_000_007);
    }
}
