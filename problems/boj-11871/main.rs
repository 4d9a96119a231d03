use proconio::input;
use snippets::games::nim;

fn main() {
    input! { heaps: [u64] }
    // A heap keeps its parity, so it is worth the number of sizes that it can still reach.
    let value = |heap: u64| {
        if heap % 2 == 0 {
            heap / 2 - 1
        } else {
            heap.div_ceil(2)
        }
    };
    let outcome = nim::outcome(heaps.into_iter().map(value));
    println!("{}", outcome.pick("koosaga", "cubelover"));
}
