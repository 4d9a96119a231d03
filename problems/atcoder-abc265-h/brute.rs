use std::collections::HashMap;

use itertools::Itertools;
use proconio::input;

/// The mover's cell and the other's in each row. The mover always slides towards cell 0.
type Rows = Vec<(u8, u8)>;

fn wins(mut rows: Rows, width: u8, known: &mut HashMap<Rows, bool>) -> bool {
    rows.sort();
    if let Some(&result) = known.get(&rows) {
        return result;
    }
    let turned = |&(own, other): &(u8, u8)| (width - 1 - other, width - 1 - own);
    let result = rows.iter().enumerate().any(|(row, &(own, other))| {
        (0..own)
            .rev()
            .take_while(|&cell| cell != other)
            .any(|cell| {
                let mut next = rows.clone();
                next[row].0 = cell;
                !wins(next.iter().map(turned).collect(), width, known)
            })
    });
    known.insert(rows, result);
    result
}

fn main() {
    input! { height: usize, width: u8 }
    let row = (0..width)
        .cartesian_product(0..width)
        .filter(|(a, b)| a != b);
    let setups = (0..height).map(|_| row.clone()).multi_cartesian_product();
    let mut known = HashMap::new();
    let won = setups.filter(|rows| wins(rows.clone(), width, &mut known));
    println!("{}", won.count() % 998_244_353);
}
