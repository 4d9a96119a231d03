use proconio::input;
use snippets::games::counting;

fn main() {
    input! { target: u64, step: u64 }
    let outcome = counting::misere_outcome(0, target, step);
    println!("{}", outcome.pick("Can win", "Can't win"));
}
