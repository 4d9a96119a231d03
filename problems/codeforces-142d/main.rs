use proconio::input;
use snippets::games::moore;

fn main() {
    input! { n: usize, _m: usize, k: usize, rows: [String; n] }
    let can_wait = |own, enemy| {
        rows.iter()
            .any(|row| row.contains(own) && row.contains('-') && !row.contains(enemy))
    };
    let gap = |row: &String| Some(row.find('G')?.abs_diff(row.find('R')?) as u64 - 1);
    let gaps = Vec::from_iter(rows.iter().filter_map(gap));
    let result = match (can_wait('G', 'R'), can_wait('R', 'G')) {
        (true, true) => "Draw",
        (true, false) => "First",
        (false, true) => "Second",
        (false, false) => moore::outcome(&gaps, k).pick("First", "Second"),
    };
    println!("{result}");
}
