use itertools::iproduct;
use proconio::input;

fn main() {
    input! { cases: [(usize, usize, usize)] }
    for (p, q, n) in cases {
        // The winner for each heap and mover. At 0, the mover has lost.
        let mut winners = vec![[None; 2]; (n + 1).max(2 * p.max(q))];
        winners[0] = [Some(1), Some(0)];
        let mut before = Vec::new();
        while before != winners {
            before.clone_from(&winners);
            for (heap, mover) in iproduct!(1..winners.len(), 0..2) {
                let number = [p, q][mover];
                let taken = (1..=heap / number).map(|times| heap - times * number);
                let next = taken.chain((heap < number).then_some(heap + number));
                let results = Vec::from_iter(next.map(|next| winners[next][1 - mover]));
                if results.contains(&Some(mover)) {
                    winners[heap][mover] = Some(mover);
                } else if !results.contains(&None) {
                    winners[heap][mover] = Some(1 - mover);
                }
            }
        }
        println!("{}", winners[n][0].map_or('R', |winner| ['E', 'P'][winner]));
    }
}
