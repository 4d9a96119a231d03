use itertools::Itertools;
use proconio::input;
use snippets::games::staircase;

fn main() {
    input! { games: [[u64]] }
    for cells in games {
        let ranked = cells.into_iter().sorted().zip(1..);
        let empty_before = ranked.map(|(cell, rank)| cell - rank).collect_vec();
        let outcome = staircase::outcome(&staircase::from_sorted_row(&empty_before));
        println!("{} will win", outcome.pick("Georgia", "Bob"));
    }
}
