use itertools::Itertools;
use proconio::{fastout, input, marker::Bytes};
use snippets::games::octal;
use std::cmp::Ordering;

#[fastout]
fn main() {
    input! { rows: [(usize, Bytes)] }
    let mut dawsons_kayles = octal::small("0.07");
    for (n, cells) in rows {
        let reds = cells.iter().filter(|&&cell| cell == b'R').count();
        // This stays the same exactly as long as the colours alternate.
        let phases = (0..n).map(|index| (cells[index] == b'R') == (index % 2 == 0));
        let runs = phases.dedup_with_count().map(|(length, _)| length as u64);
        let winner = match reds.cmp(&(n - reds)) {
            Ordering::Greater => "Alice",
            Ordering::Less => "Bob",
            Ordering::Equal => dawsons_kayles.outcome(runs).pick("Alice", "Bob"),
        };
        println!("{winner}");
    }
}
