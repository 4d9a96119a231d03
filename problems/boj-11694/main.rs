use proconio::input;
use snippets::games::nim;

fn main() {
    input! { heaps: [u64] }
    let outcome = nim::misere_outcome(heaps);
    println!("{}", outcome.pick("koosaga", "cubelover"));
}
