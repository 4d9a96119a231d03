use proconio::{input, marker::Usize1};

/// The mover's lead. `idle` counts the turns in a row on which nobody travelled.
fn lead(coins: &[i32], roads: &[(usize, usize)], [city, other]: [usize; 2], idle: u8) -> i32 {
    if idle == 2 {
        return 0;
    }
    let mut left = coins.to_vec();
    left[city] = 0;
    let own_roads = roads
        .iter()
        .enumerate()
        .filter(|(_, road)| road.0 == city || road.1 == city);
    let replies = own_roads.map(|(road, (a, b))| {
        let unused = [&roads[..road], &roads[road + 1..]].concat();
        lead(&left, &unused, [other, a + b - city], 0)
    });
    coins[city]
        - replies
            .min()
            .unwrap_or_else(|| lead(&left, roads, [other, city], idle + 1))
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { n: usize, coins: [i32; n], later: [Usize1; n - 1] }
        let roads = Vec::from_iter(later.into_iter().enumerate());
        let worst = |first| {
            (0..n)
                .map(|second| lead(&coins, &roads, [first, second], 0))
                .min()
        };
        println!("Case #{case}: {}", (0..n).filter_map(worst).max().unwrap());
    }
}
