use std::collections::HashMap;

use itertools::{iproduct, Itertools};
use proconio::{input, marker::Usize1};

type Row = Vec<Option<usize>>;

fn has_pair(row: &Row) -> bool {
    row.windows(2)
        .any(|pair| matches!(pair, [Some(a), Some(b)] if a.abs_diff(*b) == 1))
}

fn a_wins(row: &Row, known: &mut HashMap<Row, bool>) -> bool {
    if has_pair(row) || !row.contains(&None) {
        return has_pair(row);
    }
    if let Some(&result) = known.get(row) {
        return result;
    }
    let tiles = (1..=row.len()).filter(|&tile| !row.contains(&Some(tile)));
    let place =
        |(tile, cell): (usize, usize)| [&row[..cell], &[Some(tile)], &row[cell + 1..]].concat();
    let next = iproduct!(tiles, row.iter().positions(Option::is_none))
        .map(place)
        .collect_vec();
    let result = match row.iter().flatten().count() % 2 {
        0 => next.iter().any(has_pair) || next.iter().any(|row| a_wins(row, known)),
        _ => next.iter().all(|row| a_wins(row, known)),
    };
    known.insert(row.clone(), result);
    result
}

fn main() {
    input! { cases: usize }
    let mut known = HashMap::new();
    for case in 1..=cases {
        input! { n: usize, record: [(usize, Usize1); n] }
        let (mut row, mut mistakes) = (vec![None; n], [0, 0]);
        for (mover, (tile, cell)) in [0, 1].into_iter().cycle().zip(record) {
            let could_win = a_wins(&row, &mut known) == (mover == 0);
            row[cell] = Some(tile);
            let can_win = a_wins(&row, &mut known) == (mover == 0);
            mistakes[mover] += u32::from(could_win && !can_win);
        }
        println!("Case #{case}: {} {}", mistakes[0], mistakes[1]);
    }
}
