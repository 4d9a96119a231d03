use proconio::input;
use snippets::games::subtraction::Subtraction;

fn main() {
    input! { heaps: [u64] }
    let outcome = Subtraction::fibonacci().outcome(heaps);
    println!("{}", outcome.pick("koosaga", "cubelover"));
}
