use proconio::input;

fn main() {
    input! { heaps: [i64] }
    let others = heaps[2..].iter().fold(0, |sum, heap| sum ^ heap);
    let least = (0..heaps[0]).find(|shift| (heaps[0] - shift) ^ (heaps[1] + shift) == others);
    println!("{}", least.unwrap_or(-1));
}
