use proconio::input;
use snippets::games::octal::Octal;

fn main() {
    input! { cases: [(usize, String)] }
    let mut kayles = Octal::kayles();
    for (_, row) in cases {
        let runs = row.split('X').map(|run| run.len() as u64);
        println!("{}", kayles.outcome(runs).pick("WIN", "LOSE"));
    }
}
