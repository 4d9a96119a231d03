use proconio::{input, marker::Bytes};
use snippets::games::octal;

fn main() {
    input! { word: Bytes }
    let can_cut = Vec::from_iter(word.windows(3).map(|three| three[0] == three[2]));
    let runs = Vec::from_iter(can_cut.split(|&can| !can).map(|run| run.len() as u64));
    let mut dawsons_chess = octal::small("0.137");
    let total = dawsons_chess.grundy(&runs);
    let mut start = 2;
    for run in runs {
        for cut in 0..run {
            let (before, after) = (cut.saturating_sub(1), (run - cut).saturating_sub(2));
            if dawsons_chess.grundy([run, before, after]) == total {
                println!("First\n{}", start + cut);
                return;
            }
        }
        start += run + 1;
    }
    println!("Second");
}
