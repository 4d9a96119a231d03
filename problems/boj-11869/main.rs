use proconio::input;
use snippets::games::nim;

fn main() {
    // A coin on square p is a heap of p: a move lowers it by any amount.
    input! { squares: [u64] }
    println!("{}", nim::outcome(squares).pick("koosaga", "cubelover"));
}
