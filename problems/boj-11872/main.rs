use proconio::input;
use snippets::games::lasker;

fn main() {
    input! { heaps: [u64] }
    println!("{}", lasker::outcome(&heaps).pick("koosaga", "cubelover"));
}
