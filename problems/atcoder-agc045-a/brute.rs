use proconio::{input, marker::Chars};

fn ends_at_zero(x: u64, numbers: &[u64], players: &[char]) -> bool {
    let Some((number, later)) = numbers.split_first() else {
        return x == 0;
    };
    let after = |x| ends_at_zero(x, later, &players[1..]);
    match players[0] {
        '0' => after(x) || after(x ^ number),
        _ => after(x) && after(x ^ number),
    }
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, numbers: [u64; n], players: Chars }
        println!("{}", u8::from(!ends_at_zero(0, &numbers, &players)));
    }
}
