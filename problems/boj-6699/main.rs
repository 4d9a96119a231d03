use itertools::Itertools;
use proconio::input;
use rustc_hash::FxHashMap;
use snippets::games::subtraction::Subtraction;

fn main() {
    // The number of cases has no bound, so cases with the same set share its table.
    let mut games = FxHashMap::default();
    loop {
        input! { amounts: [u64] }
        if amounts.is_empty() {
            break;
        }
        input! { positions: [[u64]] }
        let game = games
            .entry(amounts.into_iter().sorted().collect_vec())
            .or_insert_with_key(|amounts| Subtraction::new(amounts));
        let letter = |heaps| game.outcome(heaps).pick('W', 'L');
        println!("{}", positions.iter().map(letter).join(""));
    }
}
