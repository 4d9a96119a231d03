// `input!` would wait for the end of the input, and `#[fastout]` would hold each query back.
use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize }
    println!("{n}");
}
