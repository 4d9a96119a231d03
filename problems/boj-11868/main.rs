use proconio::input;
use snippets::games::nim;

fn main() {
    input! { heaps: [u64] }
    println!("{}", nim::outcome(heaps).pick("koosaga", "cubelover"));
}
