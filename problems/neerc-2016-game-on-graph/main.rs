use proconio::{input, marker::Usize1};
use snippets::{solve::Arena, Side};

const A: Side = Side::Left;
const B: Side = Side::Right;

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    // A moves from the positions `0..n`, and B from `n..2 * n`.
    let owners = (0..2 * n).map(|position| if position < n { A } else { B });
    let moves = edges
        .iter()
        .flat_map(|&(from, to)| [(from, n + to), (n + from, to)]);
    let arena = Arena::new(owners, moves);

    let mut is_dead_end = vec![true; n];
    for &(from, _) in &edges {
        is_dead_end[from] = false;
    }
    let ends = arena.attractor(B, (0..2 * n).filter(|position| is_dead_end[position % n]));
    let b_wins = arena.attractor(B, []);
    for (starter, positions) in [(A, 0..n), (B, n..2 * n)] {
        let letter = |position| match ends.contains(position) {
            false => 'D',
            true if b_wins.contains(position) == (starter == B) => 'W',
            true => 'L',
        };
        println!("{}", String::from_iter(positions.map(letter)));
    }
}
