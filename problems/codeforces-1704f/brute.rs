use proconio::{input, marker::Bytes};
use rustc_hash::FxHashMap;

fn wins(cells: Vec<u8>, colour: u8, memo: &mut FxHashMap<(Vec<u8>, u8), bool>) -> bool {
    if let Some(&known) = memo.get(&(cells.clone(), colour)) {
        return known;
    }
    let mut allowed = (0..cells.len() - 1).filter(|&left| cells[left..left + 2].contains(&colour));
    let won = allowed.any(|left| {
        let mut next = cells.clone();
        next[left..left + 2].fill(b'W');
        !wins(next, if colour == b'R' { b'B' } else { b'R' }, memo)
    });
    memo.insert((cells, colour), won);
    won
}

fn main() {
    input! { rows: [(usize, Bytes)] }
    for (_, cells) in rows {
        let won = wins(cells, b'R', &mut FxHashMap::default());
        println!("{}", if won { "Alice" } else { "Bob" });
    }
}
