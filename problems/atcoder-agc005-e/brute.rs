use itertools::iproduct;
use proconio::{input, marker::Usize1};

fn choices(edges: &[(usize, usize)], from: usize) -> impl Iterator<Item = usize> + '_ {
    let ends = edges.iter().filter(move |&&(a, b)| a == from || b == from);
    ends.map(move |&(a, b)| a + b - from).chain([from])
}

fn main() {
    input! {
        n: usize, runner: Usize1, chaser: Usize1,
        red: [(Usize1, Usize1); n - 1], blue: [(Usize1, Usize1); n - 1],
    }
    // The turns that are left with each player to move. All start as endless, and only fall.
    const ENDLESS: u32 = u32::MAX;
    let mut turns = vec![vec![[ENDLESS; 2]; n]; n];
    let mut earlier = Vec::new();
    while earlier != turns {
        earlier = turns.clone();
        for (x, y) in iproduct!(0..n, 0..n) {
            let longest = choices(&red, x).map(|to| earlier[to][y][1]).max();
            let shortest = choices(&blue, y).map(|to| earlier[x][to][0]).min();
            let after = [longest, shortest].map(|rest| rest.unwrap().saturating_add(1));
            turns[x][y] = if x == y { [0, 0] } else { after };
        }
    }
    match turns[runner][chaser][0] {
        ENDLESS => println!("-1"),
        count => println!("{count}"),
    }
}
