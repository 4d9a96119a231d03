use itertools::iproduct;
use proconio::{input, marker::Bytes};
use snippets::solve::GeneralMatching;

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { height: usize, width: usize, board: [Bytes; height] }
        let squares =
            Vec::from_iter(iproduct!(0..height, 0..width).filter(|&(y, x)| board[y][x] != b'#'));
        let king = squares
            .iter()
            .position(|&(y, x)| board[y][x] == b'K')
            .unwrap();
        let edges = (0..squares.len())
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .filter(|&(a, b)| {
                let (down, across) = (
                    squares[a].0.abs_diff(squares[b].0),
                    squares[a].1.abs_diff(squares[b].1),
                );
                down.max(across) == 1
            });
        let outcome = GeneralMatching::new(squares.len(), edges).outcome(king);
        println!("Case #{case}: {}", outcome.pick("A", "B"));
    }
}
