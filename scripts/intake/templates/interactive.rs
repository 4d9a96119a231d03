// `input!` reads a line at a time, and `println!` sends each query at once. Use neither
// `read_value!`, which can wait for the end of the input, nor `#[fastout]`, which holds queries back.
use proconio::input;

fn main() {
    input! { n: usize }
    println!("{n}");
}
