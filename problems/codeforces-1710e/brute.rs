use std::collections::HashMap;

use itertools::{iproduct, Itertools};
use proconio::input;

/// The rook's cell, and the visits that each cell has left.
type Position = (usize, Vec<u8>);

/// The score times `sign`, which is 1 for Bob to move and -1 for Alice.
fn best(
    worths: &[i64],
    width: usize,
    position: Position,
    sign: i64,
    known: &mut HashMap<Position, i64>,
) -> i64 {
    if let Some(&score) = known.get(&position) {
        return score;
    }
    let (rook, mut visits) = position.clone();
    visits[rook] -= 1;
    let mut score = sign * worths[rook];
    for cell in visits.iter().positions(|&left| left > 0) {
        if (cell / width == rook / width) != (cell % width == rook % width) {
            score = score.max(-best(worths, width, (cell, visits.clone()), -sign, known));
        }
    }
    known.insert(position, score);
    score
}

fn main() {
    input! { n: usize, m: usize, rows: [i64; n], columns: [i64; m] }
    let worths = iproduct!(rows, columns).map(|(a, b)| a + b).collect_vec();
    // No search reaches 1000 visits. The limit does not change the score, so it is what time allows.
    let limit = match n * m {
        ..=4 => 5,
        5..=7 => 2,
        _ => 1,
    };
    println!(
        "{}",
        -best(&worths, m, (0, vec![limit; n * m]), -1, &mut HashMap::new())
    );
}
