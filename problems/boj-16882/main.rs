use proconio::input;

fn main() {
    input! { mut cards: [i64] }
    cards.sort_unstable();
    let all_paired = cards.chunks(2).all(|pair| matches!(pair, [a, b] if a == b));
    println!("{}", if all_paired { "cubelover" } else { "koosaga" });
}
