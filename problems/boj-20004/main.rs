use proconio::input;
use snippets::games::counting;

fn main() {
    input! { most: u64 }
    for step in 1..=most {
        if counting::misere_outcome(0, 31, step).is_loss() {
            println!("{step}");
        }
    }
}
