use proconio::input;
use snippets::games::staircase;

fn main() {
    input! { games: [[u64]] }
    for heaps in games {
        let steps = staircase::from_sorted_row(&heaps);
        println!("{}", staircase::outcome(&steps).pick("TAK", "NIE"));
    }
}
