use proconio::input;
use snippets::games::octal;

fn main() {
    input! { cases: [(usize, String)] }
    let mut kayles = octal::small("0.77");
    for (_, row) in cases {
        let runs = row.split('X').map(|run| run.len() as u64);
        println!("{}", kayles.outcome(runs).pick("WIN", "LOSE"));
    }
}
